Constrictor Snake:
  summary: A large snake that squeezes prey in its coils.
  size: large
  type: beast
  cr: 1/4
  xp: 50
  ac: 13
  hp: 13
  hit_dice: 2d10 + 2
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
  skills: {perception: 2, stealth: 4}
  senses_ft: {blindsight: 10}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d8 + 2, type: piercing}]
  actions:
    - name: Constrict
      summary: >-
        One Medium or smaller creature within 5 ft saves against 3d4 Bludgeoning damage and being
        Grappled.
      range_ft: 5
      needs: a Medium or smaller creature
      targets: {others: true, sight: true, when: {target: {size_at_most: medium}}}
      steps: [{save: str, dc: 12, on_fail: [{damage: 3d4, type: bludgeoning}, {grapple: 12}]}]
