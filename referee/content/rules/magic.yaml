Areas of Effect:
  srd: Rules Glossary > Area of Effect
  summary: >-
    A Cone, Cube, Cylinder, Emanation, Line or Sphere spreads from its origin, and not to places
    that have Total Cover from there. A Cone is as wide as it is far. An Emanation moves with its
    source and leaves it out. The referee counts a square whose centre is inside.

Attunement:
  srd: Rules Glossary > Attunement
  summary: >-
    Some items work only after a Short Rest spent bonding with them. You can hold three such bonds,
    never with two of the same item. Another Short Rest ends one, unless the item is cursed.

Combining Spells:
  srd: Spells > Combining Spell Effects
  summary: >-
    Different spells add up. Of several castings of one spell, only the strongest works at a time,
    or the latest if they are equal.

Components:
  srd: Spells > Components
  summary: >-
    Verbal needs a voice, and Somatic and Material a hand, which may be the same one. A focus or a
    Component Pouch replaces materials, but not those that have a price or are used up.
  unsupported: ["Free hands, and materials that have no price, are not checked."]

Concentration:
  srd: Rules Glossary > Concentration
  summary: >-
    One effect at a time. It ends when you start another, are Incapacitated, die, or choose to drop
    it. Each time you take damage, keep it with a Constitution save against half the damage, at
    least DC 10 and at most 30.

Magic:
  srd: Rules Glossary > Magic [Action]
  summary: >-
    Cast a spell that takes an action, or work a feature or item that calls for this action. A
    casting of a minute or more takes it on every turn, with Concentration, and costs no slot if it
    is broken off.
  unsupported: [A casting of a minute or more is refused during a fight.]

Rituals:
  srd: Rules Glossary > Ritual
  summary: >-
    A prepared spell with the Ritual tag can be cast with no slot, at its own level, in 10 more
    minutes.

Spell Slots:
  srd: Spells > Spell Slots
  summary: >-
    A levelled spell spends a slot of its level or higher, and counts as of that slot's level.
    Cantrips spend none. You may spend only one slot on spells in a turn. A Long Rest restores all.

Spell Saves and Attacks:
  srd: Spells > Saving Throws
  summary: >-
    The save DC is 8 + casting ability modifier + Proficiency Bonus, and the attack bonus is the
    same without the 8. The target must not be behind Total Cover.
