Giant Lizard:
  summary: A lizard big enough to ride, even up walls.
  size: large
  type: beast
  cr: 1/4
  xp: 50
  ac: 12
  hp: 19
  hit_dice: 3d10 + 3
  speed_ft: {walk: 40, climb: 40}
  scores: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
  saves: {dex: 3}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d8 + 2, type: piercing}]
  traits: [Spider Climb]
