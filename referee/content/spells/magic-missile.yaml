Magic Missile:
  summary: Darts of force that never miss, shared as you like among creatures in sight.
  level: 1
  school: evocation
  classes: [Sorcerer, Wizard]
  range_ft: 120
  targets: {count: 3 + upcast, repeat: true, sight: true}
  steps: [{damage: (times)d4 + times, type: force}]
