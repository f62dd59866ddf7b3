Basilisk:
  size: medium
  type: monstrosity
  cr: 3
  xp: 700
  ac: 15
  hp: 52
  hit_dice: 8d8 + 16
  speed_ft: {walk: 20}
  scores: {str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: piercing}, {damage: 2d6, type: poison}]
  unsupported: [Petrifying Gaze]
