Speak with Animals:
  summary: >-
    You can talk with Beasts and use Influence on them. They know at least the places and monsters
    nearby, and what they noticed in the past day.
  level: 1
  school: divination
  classes: [Bard, Druid, Ranger, Warlock]
  ritual: true
  resolution: adjudicated
  duration: 10 minutes
