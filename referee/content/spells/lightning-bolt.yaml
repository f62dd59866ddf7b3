Lightning Bolt:
  summary: A stroke of lightning along a Line from you.
  level: 3
  school: evocation
  classes: [Sorcerer, Wizard]
  components: VSM
  area: {shape: line, size_ft: 100}
  steps:
    - save: dex
      half: true
      on_fail: [{damage: (8 + upcast)d6, type: lightning}]
