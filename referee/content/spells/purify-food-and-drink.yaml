Purify Food and Drink:
  summary: Rids mundane food and drink in a Sphere of 5 ft radius of poison and rot.
  level: 1
  school: transmutation
  classes: [Cleric, Druid, Paladin]
  ritual: true
  resolution: adjudicated
  range_ft: 10
  point: any
