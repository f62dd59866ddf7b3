Badger:
  summary: A small digger that shrugs off poison.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 11
  hp: 5
  hit_dice: 1d4 + 3
  speed_ft: {walk: 20, burrow: 5}
  scores: {str: 10, dex: 11, con: 16, int: 2, wis: 12, cha: 5}
  skills: {perception: 3}
  senses_ft: {darkvision: 30}
  resistances: [poison]
  attacks:
    - name: Bite
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1, type: piercing}]
