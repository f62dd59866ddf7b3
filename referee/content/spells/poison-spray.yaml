Poison Spray:
  summary: A ranged spell attack of toxic mist.
  level: 0
  school: necromancy
  classes: [Druid, Sorcerer, Warlock, Wizard]
  range_ft: 30
  targets: {}
  steps:
    - attack: ranged
      on_hit: [{damage: (cantrip_dice)d12, type: poison}]
