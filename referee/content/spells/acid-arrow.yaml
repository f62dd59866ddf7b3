Acid Arrow:
  summary: >-
    A ranged spell attack. A hit burns again, for 2d4 and 1d4 for each higher slot level, as the
    target's next turn ends. A miss deals half of the first damage only.
  level: 2
  school: evocation
  classes: [Wizard]
  components: VSM
  range_ft: 90
  targets: {}
  steps:
    - attack: ranged
      on_hit:
        - &acid {damage: (4 + upcast)d4, type: acid}
        - effect: Acid Arrow
          stacks: true
          triggers:
            - on: turn_end
              steps: [{damage: (2 + upcast)d4, type: acid}, {end: this}]
      on_miss: [{halved: [*acid]}]
