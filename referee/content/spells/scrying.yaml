Scrying:
  summary: >-
    You watch and hear a place that you have seen, or a creature on your plane that fails a Wisdom
    save, through an unseen sensor. The save has +5 if you have only heard of it and -5 if you know
    it well; and -2 for a likeness, -4 for a belonging or -10 for a part of its body. One that
    succeeds is safe for 24 hours. It needs a focus worth 1,000 GP.
  level: 5
  school: divination
  classes: [Bard, Cleric, Druid, Warlock, Wizard]
  components: VSM
  takes: 10 minutes
  concentration: true
  duration: 10 minutes
  resolution: adjudicated
