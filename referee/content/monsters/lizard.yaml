Lizard:
  summary: A tiny reptile that runs up walls.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 10
  hp: 2
  hit_dice: 1d4
  speed_ft: {walk: 20, climb: 20}
  scores: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
  senses_ft: {darkvision: 30}
  attacks:
    - name: Bite
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1, type: piercing}]
  traits: [Spider Climb]
