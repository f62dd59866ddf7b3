Giant Fire Beetle:
  summary: A big beetle whose glands glow like a lamp.
  size: small
  type: beast
  cr: 0
  xp: 10
  ac: 13
  hp: 4
  hit_dice: 1d6 + 1
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
  senses_ft: {blindsight: 30}
  resistances: [fire]
  attacks:
    - name: Bite
      bonus: 1
      reach_ft: 5
      hit: [{damage: 1, type: fire}]
  traits:
    - name: Illumination
      summary: Gives Bright Light for 10 ft, and Dim Light for 10 ft more.
      zones:
        - {area: {shape: emanation, size_ft: 10}, light: bright}
        - {area: {shape: emanation, size_ft: 20}, light: dim}
