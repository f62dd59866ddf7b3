Giant Venomous Snake:
  summary: A long snake that strikes from 10 ft away.
  size: medium
  type: beast
  cr: 1/4
  xp: 50
  ac: 14
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 40, swim: 40}
  scores: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
  skills: {perception: 2}
  senses_ft: {blindsight: 10}
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 10
      hit: [{damage: 1d4 + 4, type: piercing}, {damage: 1d8, type: poison}]
