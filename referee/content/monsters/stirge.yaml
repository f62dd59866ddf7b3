Stirge:
  size: tiny
  type: monstrosity
  cr: 1/8
  xp: 25
  ac: 13
  hp: 5
  hit_dice: 2d4
  speed_ft: {walk: 10, fly: 40}
  scores: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Proboscis
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: piercing}]
  unsupported: ["Proboscis: what follows its damage"]
