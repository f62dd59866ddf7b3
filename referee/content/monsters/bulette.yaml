Bulette:
  size: large
  type: monstrosity
  cr: 5
  xp: 1800
  ac: 17
  hp: 94
  hit_dice: 9d10 + 45
  speed_ft: {walk: 40, burrow: 40}
  scores: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
  skills: {perception: 6}
  senses_ft: {darkvision: 60, tremorsense: 120}
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d12 + 4, type: piercing}]
  unsupported: [Deadly Leap, Leap]
