Sleet Storm:
  summary: >-
    Sleet makes the Cylinder Heavily Obscured and Difficult Terrain, and puts out open flames. A
    creature that starts a turn there, or enters for the first time in a turn, falls Prone and loses
    Concentration on a failed Dexterity save.
  level: 3
  school: conjuration
  classes: [Druid, Sorcerer, Wizard]
  components: VSM
  range_ft: 150
  area: &sleet {shape: cylinder, size_ft: 20}
  aim: foe
  concentration: true
  duration: 1 minute
  steps:
    - zone: there
      zones:
        - area: *sleet
          difficult: true
          obscures: heavily
          triggers:
            - on: enter
              once_per_turn: true
              steps: &slip [{save: dex, on_fail: [{apply: Prone}, {end: Concentration}]}]
            - {on: turn_start, steps: *slip}
            - {on: [appears, enter, turn_start], steps: [{end: [flame, Burning]}]}
