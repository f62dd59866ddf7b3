Invisibility:
  summary: >-
    The target is Invisible. That ends just after its first attack roll or casting, or the first
    damage that it deals.
  level: 2
  school: illusion
  classes: [Bard, Sorcerer, Warlock, Wizard]
  components: VSM
  range_ft: 5
  targets: {count: 1 + upcast}
  concentration: true
  duration: 1 hour
  steps:
    - condition: invisible
      ends_on: [attack_made, dealt_damage]
      triggers:
        # Only a casting begun while Invisible ends it, so not the one that made it.
        - {on: casting, steps: [{recount: 1}]}
        - {on: cast, when: {at_least: [count, 1]}, steps: [{end: this}]}
