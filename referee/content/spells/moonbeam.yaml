Moonbeam:
  summary: >-
    A Cylinder of Dim Light. A creature makes a Constitution save against its radiance, for half,
    when the beam appears on it or moves onto it, and when it enters the beam or ends a turn there,
    but only once in a turn. A failure also forces a shape-shifter back to its true form while it
    stays in the beam. On later turns a Magic action moves it up to 60 ft.
  level: 2
  school: evocation
  classes: [Druid]
  components: VSM
  range_ft: 120
  area: &beam {shape: cylinder, size_ft: 5}
  concentration: true
  duration: 1 minute
  steps:
    - zone: there
      zones:
        - area: *beam
          light: dim
          triggers:
            - on: [enter, turn_end]
              once_per_turn: true
              steps:
                - &sear
                  save: con
                  half: true
                  on_fail:
                    - {damage: (2 + upcast)d10, type: radiant}
                    - effect: Held to Its True Form
                      when:
                        any:
                          - target: {has: Shape-Shift}
                          - target: {under_effect_tagged: shape-shift}
                      only_while: {me: {in_zone: true}}
                      modifiers: [{on: forbid, of: shape-shift}]
                    - end: [shape-shift, Shape-Shift]
                    - fit_space: true
      actions:
        - name: Moonbeam
          label: Move the Moonbeam
          kind: magic
          requires: {not: {marked: Moonbeam}}
          needs: a later turn than the one of its casting
          point: by_step
          steps: [{move_zone_ft: 60}]
    - counts_this_turn: true
    - *sear
    - {mark: Moonbeam, to: me}
