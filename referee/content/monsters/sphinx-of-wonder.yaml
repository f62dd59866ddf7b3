Sphinx of Wonder:
  size: tiny
  type: celestial
  cr: 1
  xp: 200
  ac: 13
  hp: 24
  hit_dice: 7d4 + 7
  speed_ft: {walk: 20, fly: 40}
  scores: {str: 6, dex: 17, con: 13, int: 15, wis: 12, cha: 11}
  skills: {arcana: 4, religion: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  resistances: [necrotic, psychic, radiant]
  languages: [Celestial, Common]
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: slashing}, {damage: 2d6, type: radiant}]
  traits: [Magic Resistance]
  unsupported: [Burst of Ingenuity]
