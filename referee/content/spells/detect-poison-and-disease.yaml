Detect Poison and Disease:
  summary: >-
    You sense the place and kind of each poison, poisonous or venomous creature and magical
    contagion within 30 ft. A foot of stone, earth or wood, an inch of metal or thin lead blocks
    it.
  level: 1
  school: divination
  classes: [Cleric, Druid, Paladin, Ranger]
  components: VSM
  ritual: true
  resolution: adjudicated
  concentration: true
  duration: 10 minutes
