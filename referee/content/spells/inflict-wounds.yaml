Inflict Wounds:
  summary: Your touch withers a creature. A Constitution save halves the damage.
  level: 1
  school: necromancy
  classes: [Cleric]
  range_ft: 5
  targets: {}
  steps:
    - save: con
      half: true
      on_fail: [{damage: (2 + upcast)d10, type: necrotic}]
