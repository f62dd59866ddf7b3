Sending:
  summary: >-
    Sends 25 words, at any distance, to a creature that you have met or had described by one who
    has. It understands them, and can reply at once and block you for 8 hours. To another plane it
    fails 5 percent of the time, which you know.
  level: 3
  school: divination
  classes: [Bard, Cleric, Wizard]
  components: VSM
  resolution: adjudicated
