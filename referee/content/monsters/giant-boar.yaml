Giant Boar:
  size: large
  type: beast
  cr: 2
  xp: 450
  ac: 13
  hp: 42
  hit_dice: 5d10 + 15
  speed_ft: {walk: 40}
  scores: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
  saves: {str: 5}
  attacks:
    - name: Gore
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: piercing}]
  unsupported: [Bloodied Fury, "Gore: all but its plain damage"]
