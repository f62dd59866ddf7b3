Water Breathing:
  summary: The targets can breathe under water as well as in their usual way.
  level: 3
  school: transmutation
  classes: [Druid, Ranger, Sorcerer, Wizard]
  components: VSM
  ritual: true
  resolution: adjudicated
  range_ft: 30
  targets: {count: 10, willing: true}
  duration: 24 hours
