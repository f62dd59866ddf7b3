Fire Bolt:
  summary: A ranged spell attack of flame, which also lights flammable objects that nobody holds.
  level: 0
  school: evocation
  classes: [Sorcerer, Wizard]
  range_ft: 120
  targets: {}
  steps:
    - attack: ranged
      on_hit: [{damage: (cantrip_dice)d10, type: fire}]
