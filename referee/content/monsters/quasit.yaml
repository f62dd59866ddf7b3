Quasit:
  size: tiny
  type: fiend
  tags: demon
  cr: 1
  xp: 200
  ac: 13
  hp: 25
  hit_dice: 10d4
  speed_ft: {walk: 40}
  scores: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
  skills: {stealth: 5}
  senses_ft: {darkvision: 120}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  languages: [Abyssal, Common]
  spell_ability: cha
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: slashing}, {condition: poisoned, until: source_turn_start}]
  traits: [Magic Resistance]
  unsupported: [casting Invisibility, Scare, Shape-Shift]
