Centaur Trooper:
  summary: A horse-bodied fey soldier with pike and bow, who rides foes down.
  size: large
  type: fey
  cr: 2
  xp: 450
  ac: 16
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 50}
  scores: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
  skills: {athletics: 6, perception: 3}
  languages: [Elvish, Sylvan]
  gear: [Breastplate, Longbow, Pike]
  multiattack: [[[Pike, Longbow], [Pike, Longbow]]]
  attacks:
    - name: Pike
      bonus: 6
      reach_ft: 10
      hit: [{damage: 1d10 + 4, type: piercing}]
    - name: Longbow
      bonus: 4
      range_ft: [150, 600]
      hit: [{damage: 1d8 + 2, type: piercing}]
  actions:
    - name: Trampling Charge
      summary: >-
        Run up to its Speed through Medium or smaller creatures, provoking nothing. Each saves
        against 1d6 + 4 Bludgeoning damage and falling Prone.
      cost: bonus
      recharge: 5
      range_ft: speed
      targets: {others: true}
      steps:
        - overrun:
            - {save: str, dc: 14, on_fail: [{damage: 1d6 + 4, type: bludgeoning}, {apply: Prone}]}
          manner: through
          feet: speed
          over_size: medium
