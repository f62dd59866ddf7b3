Sorcerous Burst:
  summary: >-
    A ranged spell attack of the damage type that you choose. Each 8 on a damage die adds another
    d8, up to as many as your modifier.
  level: 0
  school: evocation
  classes: [Sorcerer]
  range_ft: 120
  targets: {}
  choices: [fire, psychic, thunder, cold, lightning, acid, poison]
  steps:
    - attack: ranged
      on_hit: [{damage: (cantrip_dice)d8, type: choice}, {burst_dice: mod}]
