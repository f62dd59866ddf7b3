Giant Eagle:
  summary: A great celestial eagle with shining talons.
  size: large
  type: celestial
  cr: 1
  xp: 200
  ac: 13
  hp: 26
  hit_dice: 4d10 + 4
  speed_ft: {walk: 10, fly: 80}
  scores: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
  skills: {perception: 6}
  resistances: [necrotic, radiant]
  languages: [Celestial, Common and Primordial (Auran) (understood only)]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: slashing}, {damage: 1d6, type: radiant}]
