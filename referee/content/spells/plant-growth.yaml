Plant Growth:
  summary: >-
    The plants in the Sphere, but for any parts that you leave out, grow so thick that each foot of
    movement costs 4. Cast over 8 hours, it instead doubles a year's harvest within half a mile.
  level: 3
  school: transmutation
  classes: [Bard, Druid, Ranger]
  range_ft: 150
  area: &thicket {shape: sphere, size_ft: 100}
  aim: foe
  unsupported: [leaving parts of the area out]
  steps:
    - zone: there
      stacks: true
      zones: [{area: *thicket, extra_cost: 3, only_for: {me: {airborne: false}}}]
