Night Hag:
  size: medium
  type: fiend
  tags: hag
  cr: 5
  xp: 1800
  ac: 17
  hp: 112
  hit_dice: 15d8 + 45
  initiative: 5
  speed_ft: {walk: 30}
  scores: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
  skills: {deception: 6, insight: 5, perception: 5, stealth: 5}
  senses_ft: {darkvision: 120}
  resistances: [cold, fire]
  immunities: [charmed]
  languages: [Abyssal, Common, Infernal, Primordial]
  spell_ability: int
  spell_dc: 14
  multiattack: [[Claw, Claw]]
  attacks:
    - name: Claw
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: slashing}]
  spells: [{spell: Magic Missile, level: 4, components: no_material}]
  traits: [Magic Resistance]
  unsupported:
    - Coven Magic
    - Soul Bag
    - casting Dream
    - casting Detect Magic
    - casting Etherealness
    - casting Phantasmal Killer
    - casting Plane Shift
    - Shape-Shift
