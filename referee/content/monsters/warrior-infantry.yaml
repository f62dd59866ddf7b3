Warrior Infantry:
  summary: A rank-and-file spear carrier who relies on comrades.
  size: medium
  type: humanoid
  cr: 1/8
  xp: 25
  ac: 13
  hp: 9
  hit_dice: 2d8
  speed_ft: {walk: 30}
  scores: {str: 13, dex: 11, con: 11, int: 8, wis: 11, cha: 8}
  languages: [Common]
  gear: [Chain Shirt, Spear]
  attacks:
    - name: Spear
      bonus: 3
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 1d6 + 1, type: piercing}]
  traits: [Pack Tactics]
