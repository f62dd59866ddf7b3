Venomous Snake:
  summary: A small snake with a poisoned bite.
  size: tiny
  type: beast
  cr: 1/8
  xp: 25
  ac: 12
  hp: 5
  hit_dice: 2d4
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 2, dex: 15, con: 11, int: 1, wis: 10, cha: 3}
  senses_ft: {blindsight: 10}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d4 + 2, type: piercing}, {damage: 1d6, type: poison}]
