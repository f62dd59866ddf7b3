Dream:
  summary: >-
    You or a willing creature that you touch falls into a helpless trance, and talks with a sleeper
    that you know, anywhere on the plane, in a dream of its own shaping. It may be a nightmare of at
    most ten words: on a failed Wisdom save the sleeper gains nothing from the rest, and takes 3d6
    Psychic damage on waking.
  level: 5
  school: illusion
  classes: [Bard, Warlock, Wizard]
  components: VSM
  takes: 1 minute
  duration: 8 hours
  resolution: adjudicated
