Detect Evil and Good:
  summary: >-
    You sense where every Aberration, Celestial, Elemental, Fey, Fiend and Undead is within 30 ft,
    and any Hallow spell. A foot of stone, earth or wood, an inch of metal or thin lead blocks it.
  level: 1
  school: divination
  classes: [Cleric, Paladin]
  resolution: adjudicated
  concentration: true
  duration: 10 minutes
