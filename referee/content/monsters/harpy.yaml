Harpy:
  size: medium
  type: monstrosity
  cr: 1
  xp: 200
  ac: 11
  hp: 38
  hit_dice: 7d8 + 7
  speed_ft: {walk: 20, fly: 40}
  scores: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
  languages: [Common]
  attacks:
    - name: Claw
      bonus: 3
      reach_ft: 5
      hit: [{damage: 2d4 + 1, type: slashing}]
  unsupported: [Luring Song]
