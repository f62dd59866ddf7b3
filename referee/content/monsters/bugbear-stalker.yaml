Bugbear Stalker:
  summary: A long-armed goblinoid hunter that snatches a victim and then clubs it.
  size: medium
  type: fey
  tags: goblinoid
  cr: 3
  xp: 700
  ac: 15
  hp: 65
  hit_dice: 10d8 + 20
  speed_ft: {walk: 30}
  scores: {str: 17, dex: 14, con: 14, int: 11, wis: 12, cha: 11}
  saves: {con: 4, wis: 3}
  skills: {stealth: 6, survival: 3}
  senses_ft: {darkvision: 60}
  languages: [Common, Goblin]
  gear: [Chain Shirt, Javelins (6), Morningstar]
  multiattack: [[[Javelin, Morningstar], [Javelin, Morningstar]]]
  attacks:
    - name: Javelin
      bonus: 5
      reach_ft: 10
      range_ft: [30, 120]
      hit: [{damage: 3d6 + 3, type: piercing}]
    - name: Morningstar
      bonus: 5
      reach_ft: 10
      hit: [{damage: 2d8 + 3, type: piercing}]
  modifiers: [{on: attack, advantage: true, when: {weapon: Morningstar, other: {grappled_by: me}}}]
  actions:
    - name: Quick Grapple
      summary: One Medium or smaller creature within 10 ft saves against being Grappled.
      cost: bonus
      range_ft: 10
      needs: a Medium or smaller creature
      targets: {others: true, sight: true, when: {target: {size_at_most: medium}}}
      steps: [{save: dex, dc: 13, on_fail: [{grapple: 13, reach_ft: 10}]}]
  traits: [Abduct]
