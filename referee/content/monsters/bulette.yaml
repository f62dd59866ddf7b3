Bulette:
  summary: An armoured burrower that bursts from the ground and lands on its prey.
  size: large
  type: monstrosity
  cr: 5
  xp: 1800
  ac: 17
  hp: 94
  hit_dice: 9d10 + 45
  speed_ft: {walk: 40, burrow: 40}
  scores: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
  skills: {perception: 6}
  senses_ft: {darkvision: 60, tremorsense: 120}
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d12 + 4, type: piercing}]
  actions:
    - name: Deadly Leap
      summary: >-
        For 5 ft of movement, land on Large or smaller creatures within 15 ft. Each saves against
        3d12 Bludgeoning damage and falling Prone; a success takes half and is pushed 5 ft.
      range_ft: 15
      targets: {others: true}
      steps:
        - overrun:
            - save: dex
              dc: 15
              half: true
              on_fail: [{damage: 3d12, type: bludgeoning}, {apply: Prone}]
              on_success: [{push_ft: 5}]
          manner: jumps
          feet: 15
          over_size: large
          spends_ft: 5
  traits: [Leap]
