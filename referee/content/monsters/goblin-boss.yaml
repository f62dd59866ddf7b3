Goblin Boss:
  summary: A goblin chief who shoves underlings in the way of attacks.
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
  actions:
    - name: Redirect Attack
      summary: >-
        When attacked by one that it sees, swap places with a Small or Medium ally beside it, who
        is attacked instead.
      label: "Swap places with {target}"
      cost: reaction
      trigger: {on: attacked, when: {other: {seen: true}}}
      range_ft: 5
      targets:
        others: true
        when: {target: {ally_of: me, size_at_most: medium}, not: {target: {size_at_most: tiny}}}
      needs: a Small or Medium ally
      steps: [{trade_places: true}]
  traits: [Nimble Escape]
