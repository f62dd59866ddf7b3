Dancing Lights:
  summary: >-
    Up to four hovering lights, or one glowing human shape, shed Dim Light for 10 ft. A Bonus
    Action moves them up to 60 ft. They go out if they are ever more than 120 ft from you.
  level: 0
  school: illusion
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  range_ft: 120
  point: by_step
  concentration: true
  duration: 1 minute
  menu_if: {some_enemy: {target: {in_light: [dim, dark]}}}
  unsupported: [spreading the four lights over several squares]
  steps:
    - zone: there
      only_while: {zone_within_ft: 120}
      zones: [{area: {shape: emanation, size_ft: 10}, light: dim}]
      actions:
        - name: Dancing Lights
          label: Move the Dancing Lights
          cost: bonus
          point: by_step
          steps: [{move_zone_ft: 60}]
