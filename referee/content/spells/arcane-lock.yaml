Arcane Lock:
  summary: >-
    Locks a shut door, window, gate, hatch or container until dispelled. No mundane means opens
    it. You and those you name can still use it, and a password, if you set one, said within 5 ft
    opens it for 1 minute.
  level: 2
  school: abjuration
  classes: [Wizard]
  components: VSM
  material: {item: Gold Dust, cost_gp: 25, consumed: true}
  resolution: adjudicated
  range_ft: 5
  point: any
  steps: [{effect: Arcane Lock, placed: true, lasts: forever, stacks: true}]
