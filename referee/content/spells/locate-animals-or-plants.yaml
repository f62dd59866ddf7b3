Locate Animals or Plants:
  summary: >-
    You learn the direction and distance of the nearest Beast, Plant creature or mundane plant of
    a kind that you name, within 5 miles.
  level: 2
  school: divination
  classes: [Bard, Druid, Ranger]
  components: VSM
  ritual: true
  resolution: adjudicated
