Prayer of Healing:
  summary: >-
    Up to five creatures that stay in range throughout the casting regain Hit Points and gain all
    that a Short Rest gives. None can gain this again until it finishes a Long Rest.
  level: 2
  school: abjuration
  classes: [Cleric, Paladin]
  components: V
  takes: 10 minutes
  range_ft: 30
  targets: {count: 5, when: {not: {target: {has: Prayed Over}}}}
  needs: a creature that has had a Long Rest since the last such prayer
  steps:
    - heal: (2 + upcast)d8
    - gain_short_rest: true
    - apply: Prayed Over
