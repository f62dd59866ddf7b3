Stinking Cloud:
  summary: >-
    Foul gas makes the Sphere Heavily Obscured, until a strong wind clears it. A creature that
    starts a turn there and fails a Constitution save is Poisoned for that turn, with no action or
    Bonus Action.
  level: 3
  school: conjuration
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  range_ft: 90
  area: &cloud {shape: sphere, size_ft: 20}
  aim: foe
  concentration: true
  duration: 1 minute
  steps:
    - zone: there
      tags: gas
      zones:
        - area: *cloud
          obscures: heavily
          triggers:
            - on: turn_start
              steps:
                - save: con
                  on_fail:
                    - condition: poisoned
                      until: turn_end
                      modifiers: [{on: forbid, of: [action, bonus]}]
