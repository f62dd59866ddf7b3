Scorching Ray:
  summary: Rays of fire, shared as you like, with a ranged spell attack for each.
  level: 2
  school: evocation
  classes: [Sorcerer, Wizard]
  range_ft: 120
  targets: {count: 3 + upcast, repeat: true}
  steps:
    - attack: ranged
      on_hit: [{damage: 2d6, type: fire}]
