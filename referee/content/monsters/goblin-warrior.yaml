Goblin Warrior:
  summary: A goblin skirmisher that hits harder when it has the upper hand.
  size: small
  type: fey
  tags: goblinoid
  cr: 1/4
  xp: 50
  ac: 15
  hp: 10
  hit_dice: 3d6
  speed_ft: {walk: 30}
  scores: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
  skills: {stealth: 6}
  senses_ft: {darkvision: 60}
  languages: [Common, Goblin]
  gear: [Leather Armor, Scimitar, Shield, Shortbow]
  attacks:
    - name: Scimitar
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: slashing}, {damage: 1d4, when: {advantage: true}}]
    - name: Shortbow
      bonus: 4
      range_ft: [80, 320]
      hit: [{damage: 1d6 + 2, type: piercing}, {damage: 1d4, when: {advantage: true}}]
  traits: [Nimble Escape]
