Fireball:
  summary: An explosion, which also lights flammable objects that nobody holds.
  level: 3
  school: evocation
  classes: [Sorcerer, Wizard]
  components: VSM
  range_ft: 150
  area: {shape: sphere, size_ft: 20}
  steps:
    - save: dex
      half: true
      on_fail: [{damage: (8 + upcast)d6, type: fire}]
