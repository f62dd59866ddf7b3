Entangle:
  summary: >-
    Plants make a 20-ft square Difficult Terrain. Anyone but you who is there as they sprout and
    fails a Strength save is Restrained, until it spends an action and passes an Athletics check.
  level: 1
  school: conjuration
  classes: [Druid, Ranger]
  range_ft: 90
  area: {shape: cube, size_ft: 20, affects: others}
  concentration: true
  duration: 1 minute
  steps:
    - zone: there
      zones: [{area: {shape: cube, size_ft: 20}, difficult: true}]
    - save: str
      on_fail: [{condition: restrained, escape: athletics}]
