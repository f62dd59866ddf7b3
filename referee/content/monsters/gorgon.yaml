Gorgon:
  summary: An iron bull that charges, tramples and breathes a petrifying vapour.
  size: large
  type: construct
  cr: 5
  xp: 1800
  ac: 19
  hp: 114
  hit_dice: 12d10 + 48
  speed_ft: {walk: 40}
  scores: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
  skills: {perception: 7}
  senses_ft: {darkvision: 60}
  immunities: [exhaustion, petrified]
  attacks:
    - name: Gore
      bonus: 8
      reach_ft: 5
      hit:
        - {damage: 2d12 + 5, type: piercing}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 20}}
  actions:
    - name: Petrifying Breath
      summary: >-
        Everyone in a 30-ft cone saves or is Restrained, and saves again as its next turn ends. A
        second failure leaves it Petrified.
      recharge: 5
      area: {shape: cone, size_ft: 30}
      steps: [{save: con, dc: 15, on_fail: [{apply: Turning to Stone}], against: petrified}]
    - name: Trample
      summary: >-
        One Prone creature within 5 ft saves against 2d10 + 5 Bludgeoning damage; a success halves
        it.
      cost: bonus
      range_ft: 5
      needs: a Prone creature
      targets: {others: true, when: {target: {condition: prone}}}
      steps: [{save: dex, dc: 16, half: true, on_fail: [{damage: 2d10 + 5, type: bludgeoning}]}]
