Owl:
  summary: A silent night flier with keen eyes.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 11
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 5, fly: 60}
  scores: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}
  skills: {perception: 5, stealth: 5}
  senses_ft: {darkvision: 120}
  attacks:
    - name: Talons
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1, type: slashing}]
  traits: [Flyby]
