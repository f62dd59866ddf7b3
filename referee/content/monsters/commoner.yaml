Commoner:
  summary: An ordinary person with a trade and no training for war.
  size: medium
  type: humanoid
  cr: 0
  xp: 10
  ac: 10
  hp: 4
  hit_dice: 1d8
  speed_ft: {walk: 30}
  scores: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
  languages: [Common]
  gear: [Club]
  attacks:
    - name: Club
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1d4, type: bludgeoning}]
  traits:
    - name: Training
      summary: Is proficient in one skill that the DM picks, and has Advantage on checks with it.
