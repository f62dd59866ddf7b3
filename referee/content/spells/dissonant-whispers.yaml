Dissonant Whispers:
  summary: >-
    A jarring tune sounds in a creature's mind: a Wisdom save, for half. On a failure it also spends
    its Reaction, if it has one, to run from you with all its Speed, by the safest way.
  level: 1
  school: enchantment
  classes: [Bard]
  components: V
  range_ft: 60
  targets: {sight: true, others: true}
  steps:
    - save: wis
      half: true
      on_fail:
        - {damage: (3 + upcast)d6, type: psychic}
        - {run_from: source, reaction: true}
