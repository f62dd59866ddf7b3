Guard Captain:
  summary: A well-armoured officer of the watch, with sword and javelins.
  size: medium
  type: humanoid
  cr: 4
  xp: 1100
  ac: 18
  hp: 75
  hit_dice: 10d8 + 30
  initiative: 4
  speed_ft: {walk: 30}
  scores: {str: 18, dex: 14, con: 16, int: 12, wis: 14, cha: 13}
  skills: {athletics: 6, perception: 4}
  languages: [Common]
  gear: [Breastplate, Javelins (6), Longsword, Shield]
  multiattack: [[[Javelin, Longsword], [Javelin, Longsword]]]
  attacks:
    - name: Javelin
      bonus: 6
      reach_ft: 5
      range_ft: [30, 120]
      hit: [{damage: 3d6 + 4, type: piercing}]
    - name: Longsword
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d10 + 4, type: slashing}]
