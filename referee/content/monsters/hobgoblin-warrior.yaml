Hobgoblin Warrior:
  summary: A drilled goblinoid soldier who fights best in ranks.
  size: medium
  type: fey
  tags: goblinoid
  cr: 1/2
  xp: 100
  ac: 18
  hp: 11
  hit_dice: 2d8 + 2
  initiative: 3
  speed_ft: {walk: 30}
  scores: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
  senses_ft: {darkvision: 60}
  languages: [Common, Goblin]
  gear: [Half Plate Armor, Longbow, Longsword, Shield]
  attacks:
    - name: Longsword
      bonus: 3
      reach_ft: 5
      hit: [{damage: 2d10 + 1, type: slashing}]
    - name: Longbow
      bonus: 3
      range_ft: [150, 600]
      hit: [{damage: 1d8 + 1, type: piercing}, {damage: 3d4, type: poison}]
  traits: [Pack Tactics]
