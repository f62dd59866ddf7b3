Elephant:
  summary: A huge tusker that knocks foes down and tramples them.
  size: huge
  type: beast
  cr: 4
  xp: 1100
  ac: 12
  hp: 76
  hit_dice: 8d12 + 24
  speed_ft: {walk: 40}
  scores: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
  multiattack: [[Gore, Gore]]
  attacks:
    - name: Gore
      bonus: 8
      reach_ft: 5
      hit:
        - {damage: 2d8 + 6, type: piercing}
        - {apply: Prone, when: {target: {size_at_most: huge}, charged_ft: 20}}
  actions:
    - name: Trample
      summary: >-
        One Prone creature within 5 ft saves against 2d10 + 6 Bludgeoning damage; a success halves
        it.
      cost: bonus
      range_ft: 5
      needs: a Prone creature
      targets: {others: true, when: {target: {condition: prone}}}
      steps: [{save: dex, dc: 16, half: true, on_fail: [{damage: 2d10 + 6, type: bludgeoning}]}]
