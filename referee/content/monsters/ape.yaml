Ape:
  summary: A strong climber that pummels with its fists and throws rocks.
  size: medium
  type: beast
  cr: 1/2
  xp: 100
  ac: 12
  hp: 19
  hit_dice: 3d8 + 6
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}
  skills: {athletics: 5, perception: 3}
  multiattack: [[Fist, Fist]]
  attacks:
    - name: Fist
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: bludgeoning}]
    - name: Rock
      recharge: 6
      bonus: 5
      range_ft: [25, 50]
      hit: [{damage: 2d6 + 3, type: bludgeoning}]
