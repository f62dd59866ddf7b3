Find Traps:
  summary: >-
    You learn whether a trap, mechanical or magical, is in your line of sight within range, and
    its general danger, but not where it is. Natural hazards do not count.
  level: 2
  school: divination
  classes: [Cleric, Druid, Ranger]
  resolution: adjudicated
  range_ft: 120
