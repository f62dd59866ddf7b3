Wereboar:
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 4
  xp: 1100
  ac: 15
  hp: 97
  hit_dice: 15d8 + 30
  initiative: 2
  speed_ft: {walk: 30}
  scores: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
  skills: {perception: 2}
  languages: [Common (can't speak in boar form)]
  gear: [Javelins (6)]
  multiattack: [[[Javelin, Tusk], [Javelin, Tusk, Gore]]]
  attacks:
    - name: Gore
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d8 + 3, type: piercing}]
    - name: Javelin
      bonus: 5
      reach_ft: 5
      range_ft: [30, 120]
      hit: [{damage: 3d6 + 3, type: piercing}]
    - name: Tusk
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: piercing}]
  unsupported: ["Gore: what follows its damage", "Tusk: all but its plain damage", Shape-Shift]
