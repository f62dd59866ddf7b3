Weretiger:
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 4
  xp: 1100
  ac: 12
  hp: 120
  hit_dice: 16d8 + 48
  speed_ft: {walk: 30}
  scores: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
  skills: {perception: 5, stealth: 4}
  senses_ft: {darkvision: 60}
  languages: [Common (can't speak in tiger form)]
  gear: [Longbow]
  multiattack: [[[Scratch, Longbow], [Scratch, Longbow, Bite]]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d8 + 3, type: piercing}]
    - name: Scratch
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: slashing}]
    - name: Longbow
      bonus: 4
      range_ft: [150, 600]
      hit: [{damage: 2d8 + 2, type: piercing}]
  unsupported: ["Bite: what follows its damage", Prowl, Shape-Shift]
