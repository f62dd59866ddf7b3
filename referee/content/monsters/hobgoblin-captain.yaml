Hobgoblin Captain:
  size: medium
  type: fey
  tags: goblinoid
  cr: 3
  xp: 700
  ac: 17
  hp: 58
  hit_dice: 9d8 + 18
  initiative: 4
  speed_ft: {walk: 30}
  scores: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 13}
  senses_ft: {darkvision: 60}
  languages: [Common, Goblin]
  gear: [Greatsword, Half Plate Armor, Longbow]
  multiattack: [[[Greatsword, Longbow], [Greatsword, Longbow]]]
  attacks:
    - name: Greatsword
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d6 + 2, type: slashing}, {damage: 1d6, type: poison}]
    - name: Longbow
      bonus: 4
      range_ft: [150, 600]
      hit: [{damage: 1d8 + 2, type: piercing}, {damage: 2d4, type: poison}]
  unsupported: [Aura of Authority]
