Sacred Flame:
  summary: Radiance falls on a creature in sight. Half and Three-Quarters Cover do not help its save.
  level: 0
  school: evocation
  classes: [Cleric]
  range_ft: 60
  targets: {sight: true}
  steps:
    - save: dex
      against: no cover
      on_fail: [{damage: (cantrip_dice)d8, type: radiant}]
