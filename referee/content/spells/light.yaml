Light:
  summary: >-
    An object that you touch, and that nobody else holds, sheds Bright Light for 20 ft and Dim
    Light for 20 more. The referee takes it to be one that you carry. Covering it hides the light,
    and casting this again ends it.
  level: 0
  school: evocation
  classes: [Bard, Cleric, Sorcerer, Wizard]
  components: VM
  range_ft: 5
  duration: 1 hour
  menu_if: {me: {in_light: [dim, dark]}}
  steps:
    - effect: Light
      zones:
        - {area: {shape: emanation, size_ft: 20}, light: bright}
        - {area: {shape: emanation, size_ft: 40}, light: dim}
