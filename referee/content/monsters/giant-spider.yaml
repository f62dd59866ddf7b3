Giant Spider:
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 14
  hp: 26
  hit_dice: 4d10 + 4
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
  skills: {perception: 4, stealth: 7}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: piercing}, {damage: 2d6, type: poison}]
  traits: [Spider Climb]
  unsupported: [Web Walker, Web]
