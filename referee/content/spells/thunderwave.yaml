Thunderwave:
  summary: >-
    A blast, heard to 300 ft, that drives back those who fail a Constitution save, and loose
    objects.
  level: 1
  school: evocation
  classes: [Bard, Druid, Sorcerer, Wizard]
  area: {shape: cube, size_ft: 15}
  steps:
    - save: con
      half: true
      on_fail: [{damage: (2 + upcast)d8, type: thunder}, {push_ft: 10}]
