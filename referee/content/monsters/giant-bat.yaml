Giant Bat:
  summary: A bat big enough to ride, which hunts by echoes.
  size: large
  type: beast
  cr: 1/4
  xp: 50
  ac: 13
  hp: 22
  hit_dice: 4d10
  speed_ft: {walk: 10, fly: 60}
  scores: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
  senses_ft: {blindsight: 120}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: piercing}]
