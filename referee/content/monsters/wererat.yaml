Wererat:
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 2
  xp: 450
  ac: 13
  hp: 60
  hit_dice: 11d8 + 11
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 10, dex: 16, con: 12, int: 11, wis: 10, cha: 8}
  skills: {perception: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  languages: [Common (can't speak in rat form)]
  gear: [Hand Crossbow]
  multiattack: [[[Scratch, Hand Crossbow], [Scratch, Hand Crossbow, Bite]]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d4 + 3, type: piercing}]
    - name: Scratch
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: slashing}]
    - name: Hand Crossbow
      bonus: 5
      range_ft: [30, 120]
      hit: [{damage: 1d6 + 3, type: piercing}]
  unsupported: ["Bite: what follows its damage", Shape-Shift]
