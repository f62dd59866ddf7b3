Polar Bear:
  summary: A great white bear that swims well and bears the cold.
  size: large
  type: beast
  cr: 2
  xp: 450
  ac: 12
  hp: 42
  hit_dice: 5d10 + 15
  speed_ft: {walk: 40, swim: 40}
  scores: {str: 20, dex: 14, con: 16, int: 2, wis: 13, cha: 7}
  skills: {perception: 5, stealth: 4}
  senses_ft: {darkvision: 60}
  resistances: [cold]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 7
      reach_ft: 5
      hit: [{damage: 1d8 + 5, type: slashing}]
