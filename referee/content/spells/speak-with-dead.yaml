Speak with Dead:
  summary: >-
    A corpse with a mouth answers five questions from what it knew in life, briefly and often
    obscurely, and may lie to an enemy. It fails on what died Undead, or was so questioned in the
    last 10 days.
  level: 3
  school: necromancy
  classes: [Bard, Cleric, Wizard]
  components: VSM
  resolution: adjudicated
  range_ft: 10
  duration: 10 minutes
