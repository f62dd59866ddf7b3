Hippogriff:
  summary: Half eagle and half horse, it strikes on the wing.
  size: large
  type: monstrosity
  cr: 1
  xp: 200
  ac: 11
  hp: 26
  hit_dice: 4d10 + 4
  speed_ft: {walk: 40, fly: 60}
  scores: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
  skills: {perception: 5}
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: slashing}]
  traits: [Flyby]
