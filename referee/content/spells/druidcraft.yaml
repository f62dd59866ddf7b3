Druidcraft:
  summary: >-
    One small natural wonder. It shows the next 24 hours' weather for a round, opens a flower, pod
    or bud, makes a harmless sight, sound or smell in a 5 ft Cube, or lights or snuffs a candle,
    torch or campfire.
  level: 0
  school: transmutation
  classes: [Druid]
  resolution: adjudicated
  range_ft: 30
  point: any
