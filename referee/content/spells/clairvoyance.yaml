Clairvoyance:
  summary: >-
    Puts an Invisible, untouchable sensor in a place that you know or that is obvious, such as
    behind a door. You either see or hear through it, and a Bonus Action switches which. To one
    who sees the Invisible it is a fist-sized glowing ball.
  level: 3
  school: divination
  classes: [Bard, Cleric, Sorcerer, Wizard]
  components: VSM
  material: {item: Scrying Focus, cost_gp: 100}
  resolution: adjudicated
  takes: 10 minutes
  range_ft: 5280
  concentration: true
  duration: 10 minutes
