Mind Spike:
  summary: >-
    Psychic damage to a creature in sight, halved by a Wisdom save. If it fails, you know where it
    is while you share a plane, and neither hiding nor being Invisible helps it against you.
  level: 2
  school: divination
  classes: [Sorcerer, Warlock, Wizard]
  components: S
  range_ft: 120
  targets: {sight: true}
  concentration: true
  duration: 1 hour
  steps:
    - save: wis
      half: true
      on_fail:
        - {damage: (3 + upcast)d8, type: psychic}
        - effect: Mind Spike
          modifiers: [{on: [revealed, tracked], when: {other: {is: source}}}]
