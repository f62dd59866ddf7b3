Eldritch Blast:
  summary: >-
    A ranged spell attack for each beam. There are two from level 5, three from 11 and four from
    17, shared as you like.
  level: 0
  school: evocation
  classes: [Warlock]
  range_ft: 120
  targets: {count: cantrip_dice, repeat: true}
  steps:
    - attack: ranged
      on_hit: [{damage: 1d10, type: force}]
