Speak with Plants:
  summary: >-
    Plants within 30 ft of where you cast it tell of the past day and obey simple orders, though
    they stay rooted, and you can talk with Plant creatures there. Their growth can stop or start
    being Difficult Terrain.
  level: 3
  school: transmutation
  classes: [Bard, Druid, Ranger]
  resolution: adjudicated
  duration: 10 minutes
  choices: [talk, thicken]
  default_choice: talk
  offer: {choice: talk}
  unsupported: [clearing Difficult Terrain from the map]
  steps:
    - zone: here
      stacks: true
      zones: [{area: {shape: emanation, size_ft: 30}, when: {choice: thicken}, difficult: true}]
