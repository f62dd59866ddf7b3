Wind Wall:
  summary: >-
    A wall of wind up to 50 ft long rises. Whoever is in it as it appears makes a Strength save, for
    half. Arrows and other ordinary missiles shot across it miss. It holds back gases, gaseous
    creatures, and fliers that are Small or Tiny.
  level: 3
  school: evocation
  classes: [Druid, Ranger]
  components: VSM
  range_ft: 120
  area: &wall {shape: wall, size_ft: 50}
  choices: [east-west, north-south]
  default_choice: east-west
  concentration: true
  duration: 1 minute
  unsupported: [a wall that is not one straight row or column, holding back clouds of gas]
  steps:
    - zone: there
      zones:
        - {area: *wall, stops_missiles: true}
        - area: *wall
          solid: true
          only_for:
            any:
              - me: {under_effect_tagged: gaseous}
              - me: {size_at_most: small, airborne: true}
    - {save: str, half: true, on_fail: [{damage: 4d8, type: bludgeoning}]}
