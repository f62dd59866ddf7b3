Rope Trick:
  summary: >-
    A rope stands upright and leads to an Invisible opening, 3 by 5 ft, into a hidden space for
    eight Medium or smaller creatures. They can see out and pull the rope in; no attack or spell
    passes either way. Everything drops out at the end.
  level: 2
  school: transmutation
  classes: [Wizard]
  components: VSM
  resolution: adjudicated
  range_ft: 5
  duration: 1 hour
  unsupported: [taking those inside off the map]
  steps: [{effect: Rope Trick, placed: true, stacks: true}]
