Shatter:
  summary: >-
    A burst of noise, against which a Construct saves with Disadvantage. It also damages mundane
    objects that nobody holds.
  level: 2
  school: evocation
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  range_ft: 60
  area: {shape: sphere, size_ft: 10}
  steps:
    - save: con
      half: true
      disadvantage_if: {target: {type: construct}}
      on_fail: [{damage: (3 + upcast)d8, type: thunder}]
