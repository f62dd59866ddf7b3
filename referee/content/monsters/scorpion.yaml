Scorpion:
  summary: A tiny arachnid with a venomous sting.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 11
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 10}
  scores: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
  senses_ft: {blindsight: 10}
  attacks:
    - name: Sting
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1, type: piercing}, {damage: 1d6, type: poison}]
