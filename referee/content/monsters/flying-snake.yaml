Flying Snake:
  summary: A small winged serpent that darts in with a venomous bite.
  size: tiny
  type: monstrosity
  cr: 1/8
  xp: 25
  ac: 14
  hp: 5
  hit_dice: 2d4
  speed_ft: {walk: 30, fly: 60, swim: 30}
  scores: {str: 4, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
  senses_ft: {blindsight: 10}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1, type: piercing}, {damage: 2d4, type: poison}]
  traits: [Flyby]
