Werebear:
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 5
  xp: 1800
  ac: 15
  hp: 135
  hit_dice: 18d8 + 54
  initiative: 3
  speed_ft: {walk: 30}
  scores: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
  skills: {perception: 7}
  senses_ft: {darkvision: 60}
  languages: [Common (can't speak in bear form)]
  gear: [Handaxes (4)]
  multiattack: [[[Handaxe, Rend], [Handaxe, Rend, Bite]]]
  attacks:
    - name: Bite
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d12 + 4, type: piercing}]
    - name: Handaxe
      bonus: 7
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 3d6 + 4, type: slashing}]
    - name: Rend
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: slashing}]
  unsupported: ["Bite: what follows its damage", Shape-Shift]
