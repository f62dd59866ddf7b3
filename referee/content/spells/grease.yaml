Grease:
  summary: >-
    Grease, which does not burn, makes a 10-ft square Difficult Terrain. Whoever stands there as it
    appears, enters it or ends a turn in it falls Prone on a failed Dexterity save.
  level: 1
  school: conjuration
  classes: [Sorcerer, Wizard]
  components: VSM
  range_ft: 60
  area: &slick {shape: cube, size_ft: 10}
  duration: 1 minute
  steps:
    - zone: there
      stacks: true
      zones:
        - area: *slick
          difficult: true
          triggers:
            - on: [enter, turn_end]
              steps: &slip
                - save: dex
                  when: {target: {airborne: false}, not: {target: {condition: prone}}}
                  on_fail: [{apply: Prone}]
    - do: *slip
