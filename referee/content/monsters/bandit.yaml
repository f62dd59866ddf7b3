Bandit:
  summary: A common robber with a blade and a crossbow.
  size: medium
  type: humanoid
  cr: 1/8
  xp: 25
  ac: 12
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 30}
  scores: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
  languages: [Common, Thieves' Cant]
  gear: [Leather Armor, Light Crossbow, Scimitar]
  attacks:
    - name: Scimitar
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d6 + 1, type: slashing}]
    - name: Light Crossbow
      bonus: 3
      range_ft: [80, 320]
      hit: [{damage: 1d8 + 1, type: piercing}]
