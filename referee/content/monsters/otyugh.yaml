Otyugh:
  summary: A refuse-eater that grabs with two tentacles and has a diseased bite.
  size: large
  type: aberration
  cr: 5
  xp: 1800
  ac: 14
  hp: 104
  hit_dice: 11d10 + 44
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
  saves: {con: 7}
  senses_ft: {darkvision: 120}
  languages: [Otyugh, telepathy 120 ft. (one way)]
  multiattack: [[Bite, Tentacle, Tentacle]]
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 2d8 + 3, type: piercing}
        - effect: Otyugh Sickness
          summary: >-
            Poisoned. After each Long Rest it makes a DC 15 Constitution save, to recover or lose
            1d10 from its Hit Point maximum for as long as it is sick.
          condition: poisoned
          when: {not: {target: {has: Otyugh Sickness}}}
          modifiers: [{on: stays_drained}]
          triggers:
            - on: long_rest
              steps:
                - save: con
                  dc: 15
                  against: poisoned
                  on_fail: [{lower_max_hp: 1d10}]
                  on_success: [{end: this}]
    - name: Tentacle
      bonus: 6
      reach_ft: 10
      hit:
        - {damage: 2d8 + 3, type: piercing}
        - {grapple: 13, reach_ft: 10, holds: 2, when: {target: {size_at_most: medium}}}
  actions:
    - name: Tentacle Slam
      summary: >-
        Each creature that it grapples saves against 3d8 + 3 Bludgeoning damage and being Stunned
        until the otyugh's next turn. A success takes only half of the damage.
      targets: {when: {target: {grappled_by: me}}}
      area: {shape: emanation, size_ft: 10}
      steps:
        - save: con
          dc: 14
          half: true
          on_fail:
            - {damage: 3d8 + 3, type: bludgeoning}
            - {condition: stunned, until: source_turn_start}
