Rhinoceros:
  size: large
  type: beast
  cr: 2
  xp: 450
  ac: 13
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 40}
  scores: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
  attacks:
    - name: Gore
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d8 + 5, type: piercing}]
  unsupported: ["Gore: all but its plain damage"]
