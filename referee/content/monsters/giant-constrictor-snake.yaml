Giant Constrictor Snake:
  summary: An enormous snake that bites and coils at once.
  size: huge
  type: beast
  cr: 2
  xp: 450
  ac: 12
  hp: 60
  hit_dice: 8d12 + 8
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
  skills: {perception: 2}
  senses_ft: {blindsight: 10}
  multiattack: [[Bite, Constrict]]
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 10
      hit: [{damage: 2d6 + 4, type: piercing}]
  actions:
    - name: Constrict
      summary: >-
        One Large or smaller creature within 10 ft saves against 2d8 + 4 Bludgeoning damage and
        being Grappled.
      range_ft: 10
      needs: a Large or smaller creature
      targets: {others: true, sight: true, when: {target: {size_at_most: large}}}
      steps:
        - save: str
          dc: 14
          on_fail: [{damage: 2d8 + 4, type: bludgeoning}, {grapple: 14, reach_ft: 10}]
