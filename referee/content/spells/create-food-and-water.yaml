Create Food and Water:
  summary: >-
    Makes 45 lb of plain, nourishing food, which spoils in 24 hours, and 30 gallons of clean
    water.
  level: 3
  school: conjuration
  classes: [Cleric, Paladin]
  resolution: adjudicated
  range_ft: 30
  point: any
