Bat:
  summary: A tiny night flier that finds its way by echoes.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 5, fly: 30}
  scores: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
  senses_ft: {blindsight: 60}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1, type: piercing}]
