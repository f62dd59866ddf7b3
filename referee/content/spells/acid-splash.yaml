Acid Splash:
  summary: A bubble of acid bursts over a small area.
  level: 0
  school: evocation
  classes: [Sorcerer, Wizard]
  range_ft: 60
  area: {shape: sphere, size_ft: 5}
  steps:
    - save: dex
      on_fail: [{damage: (cantrip_dice)d6, type: acid}]
