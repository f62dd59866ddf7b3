Werewolf:
  size: medium
  type: monstrosity
  tags: lycanthrope
  cr: 3
  xp: 700
  ac: 15
  hp: 71
  hit_dice: 11d8 + 22
  initiative: 4
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 14, con: 14, int: 10, wis: 11, cha: 10}
  skills: {perception: 4, stealth: 4}
  senses_ft: {darkvision: 60}
  languages: [Common (can't speak in wolf form)]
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
  traits: [Pack Tactics]
  unsupported: ["Bite: what follows its damage", Shape-Shift]
