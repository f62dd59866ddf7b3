Chromatic Orb:
  summary: >-
    A ranged spell attack of the damage type that you choose. If two of its d8s match, it can leap
    to a fresh target within 30 ft of the last, with new attack and damage rolls, at most as many
    times as the slot's level.
  level: 1
  school: evocation
  classes: [Sorcerer, Wizard]
  components: VSM
  material: {item: Diamond, cost_gp: 50}
  range_ft: 90
  targets: {}
  choices: [fire, cold, lightning, thunder, acid, poison]
  steps:
    - leap_ft: 30
      leaps: slot_level
      attack: ranged
      on_hit: [{damage: (3 + upcast)d8, type: choice}]
