# What casters cast with.

Arcane Focus (Crystal):
  summary: A Spellcasting Focus for a Sorcerer, Warlock or Wizard.
  cost_cp: 1000
  weight_lb: 1
  tags: focus

Arcane Focus (Orb):
  summary: A Spellcasting Focus for a Sorcerer, Warlock or Wizard.
  cost_cp: 2000
  weight_lb: 3
  tags: focus

Arcane Focus (Rod):
  summary: A Spellcasting Focus for a Sorcerer, Warlock or Wizard.
  cost_cp: 1000
  weight_lb: 2
  tags: focus

Arcane Focus (Wand):
  summary: A Spellcasting Focus for a Sorcerer, Warlock or Wizard.
  cost_cp: 1000
  weight_lb: 1
  tags: focus

Arcane Focus (Staff):
  summary: A Spellcasting Focus for a Sorcerer, Warlock or Wizard. It is also a Quarterstaff.
  cost_cp: 500
  weight_lb: 4
  tags: focus
  base: Quarterstaff
  weapon:
    category: simple
    damage: 1d6
    type: bludgeoning
    versatile: 1d8
    mastery: topple

Druidic Focus (Mistletoe):
  summary: A Spellcasting Focus for a Druid or Ranger.
  cost_cp: 100
  tags: focus

Druidic Focus (Yew Wand):
  summary: A Spellcasting Focus for a Druid or Ranger.
  cost_cp: 1000
  weight_lb: 1
  tags: focus

Druidic Focus (Staff):
  summary: A Spellcasting Focus for a Druid or Ranger. It is also a Quarterstaff.
  cost_cp: 500
  weight_lb: 4
  tags: focus
  base: Quarterstaff
  weapon:
    category: simple
    damage: 1d6
    type: bludgeoning
    versatile: 1d8
    mastery: topple

Holy Symbol:
  summary: A Spellcasting Focus for a Cleric or Paladin, as an amulet, emblem or reliquary.
  cost_cp: 500
  weight_lb: 1
  tags: focus

Component Pouch:
  summary: Holds every Material component that has no cost.
  cost_cp: 2500
  weight_lb: 2
  tags: focus

Spellbook:
  summary: A Wizard's 100 pages of spells, which others can read only by casting Identify.
  cost_cp: 0
  weight_lb: 3

# For equipment that does not say which form it takes.

Arcane Focus:
  summary: A Spellcasting Focus for a Sorcerer, Warlock or Wizard.
  cost_cp: 1000
  weight_lb: 1
  tags: focus

Druidic Focus:
  summary: A Spellcasting Focus for a Druid or Ranger.
  cost_cp: 100
  tags: focus
