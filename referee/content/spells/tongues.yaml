Tongues:
  summary: >-
    The target understands all speech and signing, and is understood by anyone who knows a
    language.
  level: 3
  school: divination
  classes: [Bard, Cleric, Sorcerer, Warlock, Wizard]
  components: VM
  resolution: adjudicated
  range_ft: 5
  targets: {}
  duration: 1 hour
