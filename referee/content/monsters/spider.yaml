Spider:
  summary: A tiny web-spinner with a mildly venomous bite.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 20, climb: 20}
  scores: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2}
  skills: {stealth: 4}
  senses_ft: {darkvision: 30}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1, type: piercing}, {damage: 1d4, type: poison}]
  traits: [Spider Climb, Web Walker]
