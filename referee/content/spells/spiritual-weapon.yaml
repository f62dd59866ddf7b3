Spiritual Weapon:
  summary: >-
    A floating weapon of force appears, and you may make a melee spell attack on a creature within
    5 ft of it. On later turns a Bonus Action moves it up to 20 ft and attacks again.
  level: 2
  school: evocation
  classes: [Cleric]
  cost: bonus
  range_ft: 60
  point: by_step
  targets: {}
  concentration: true
  duration: 1 minute
  steps:
    - zone: there
      zones: [{area: {shape: cube, size_ft: 5}}]
      actions:
        - name: Spiritual Weapon
          cost: bonus
          point: by_step
          targets: {}
          steps:
            - move_zone_ft: 20
            - &strike
              when: {not: {target: {is: me}}}
              from_zone:
                - attack: melee
                  on_hit: [{damage: (1 + upcast)d8 + mod, type: force}]
    - *strike
