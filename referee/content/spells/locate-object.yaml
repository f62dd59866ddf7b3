Locate Object:
  summary: >-
    You sense the direction and movement of an object within 1,000 ft, either one that you have
    seen from within 30 ft or the nearest of a kind. Any lead in the way blocks it.
  level: 2
  school: divination
  classes: [Bard, Cleric, Druid, Paladin, Ranger, Wizard]
  components: VSM
  resolution: adjudicated
  concentration: true
  duration: 10 minutes
