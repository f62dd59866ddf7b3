Hypnotic Pattern:
  summary: >-
    Colours swirl in the Cube for a moment. Each creature there that can see and fails a Wisdom save
    is Charmed, and while Charmed is Incapacitated with Speed 0. Damage ends it on that creature, as
    does being shaken as an action (Wake).
  level: 3
  school: illusion
  classes: [Bard, Sorcerer, Warlock, Wizard]
  components: SM
  range_ft: 120
  area: {shape: cube, size_ft: 30}
  targets: {when: {target: {sees_its_square: true}, not: {target: {condition: blinded}}}}
  concentration: true
  duration: 1 minute
  steps:
    - save: wis
      on_fail:
        - {condition: charmed, tags: sleep, ends_on: damaged}
        - effect: Hypnotized
          conditions: incapacitated
          when: {target: {has: Hypnotic Pattern}}
          only_while: {me: {has: Hypnotic Pattern, condition: charmed}}
          tags: sleep
          ends_on: damaged
          modifiers: [{on: speed, at_most: 0}]
