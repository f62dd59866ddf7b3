Detect Magic:
  summary: >-
    You sense whether there is magic within 30 ft. A Magic action then shows an aura on each
    visible creature or object that bears it, with the school if a spell made it. A foot of stone,
    earth or wood, an inch of metal or thin lead blocks it.
  level: 1
  school: divination
  classes: [Bard, Cleric, Druid, Paladin, Ranger, Sorcerer, Warlock, Wizard]
  ritual: true
  resolution: adjudicated
  concentration: true
  duration: 10 minutes
