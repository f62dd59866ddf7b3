Giant Badger:
  summary: A person-sized digger that shrugs off poison.
  size: medium
  type: beast
  cr: 1/4
  xp: 50
  ac: 13
  hp: 15
  hit_dice: 2d8 + 6
  speed_ft: {walk: 30, burrow: 10}
  scores: {str: 13, dex: 10, con: 17, int: 2, wis: 12, cha: 5}
  skills: {perception: 3}
  senses_ft: {darkvision: 60}
  resistances: [poison]
  attacks:
    - name: Bite
      bonus: 3
      reach_ft: 5
      hit: [{damage: 2d4 + 1, type: piercing}]
