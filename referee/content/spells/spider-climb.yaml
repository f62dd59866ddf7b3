Spider Climb:
  summary: >-
    A willing creature has a Climb Speed equal to its Speed, and can cross walls and ceilings with
    its hands free.
  level: 2
  school: transmutation
  classes: [Sorcerer, Warlock, Wizard]
  components: VSM
  range_ft: 5
  targets: {count: 1 + upcast, willing: true}
  concentration: true
  duration: 1 hour
  steps:
    - effect: Spider Climb
      modifiers: [{on: base_speed, of: climb, at_least: base_speed}]
