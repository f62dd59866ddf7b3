Goblin Boss:
  size: small
  type: fey
  tags: goblinoid
  cr: 1
  xp: 200
  ac: 17
  hp: 21
  hit_dice: 6d6
  speed_ft: {walk: 30}
  scores: {str: 10, dex: 15, con: 10, int: 10, wis: 8, cha: 10}
  skills: {stealth: 6}
  senses_ft: {darkvision: 60}
  languages: [Common, Goblin]
  gear: [Chain Shirt, Scimitar, Shield, Shortbow]
  multiattack: [[[Scimitar, Shortbow], [Scimitar, Shortbow]]]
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
  unsupported: [Redirect Attack]
