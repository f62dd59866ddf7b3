Giant Wolf Spider:
  summary: A big spider that runs its prey down and spins no web.
  size: medium
  type: beast
  cr: 1/4
  xp: 50
  ac: 13
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 40, climb: 40}
  scores: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
  skills: {perception: 3, stealth: 7}
  senses_ft: {blindsight: 10, darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: piercing}, {damage: 2d4, type: poison}]
  traits: [Spider Climb]
