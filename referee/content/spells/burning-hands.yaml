Burning Hands:
  summary: A fan of flame, which also lights flammable objects that nobody holds.
  level: 1
  school: evocation
  classes: [Sorcerer, Wizard]
  area: {shape: cone, size_ft: 15}
  steps:
    - save: dex
      half: true
      on_fail: [{damage: (3 + upcast)d6, type: fire}]
