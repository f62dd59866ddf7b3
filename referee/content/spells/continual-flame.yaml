Continual Flame:
  summary: >-
    A heatless flame that cannot be put out, only covered or dispelled, springs from an object and
    sheds Bright Light for 20 ft and Dim Light for 20 more. The referee takes the object to be one
    that you carry.
  level: 2
  school: evocation
  classes: [Cleric, Druid, Wizard]
  components: VSM
  material: {item: Ruby Dust, cost_gp: 50, consumed: true}
  range_ft: 5
  menu_if: {me: {in_light: [dim, dark]}}
  steps:
    - effect: Continual Flame
      lasts: forever
      stacks: true
      zones:
        - {area: {shape: emanation, size_ft: 20}, light: bright}
        - {area: {shape: emanation, size_ft: 40}, light: dim}
