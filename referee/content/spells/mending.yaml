Mending:
  summary: >-
    Repairs one break or tear of up to 1 ft without a trace, or the corrosion on what the target
    bears. It restores no lost magic.
  level: 0
  school: transmutation
  classes: [Bard, Cleric, Druid, Sorcerer, Wizard]
  components: VSM
  resolution: adjudicated
  takes: 1 minute
  range_ft: 5
  targets: {}
  steps: [{end: corrosion}]
