Fly:
  summary: >-
    A willing creature has a Fly Speed of 60 ft and can hover. If aloft at the end, it falls.
  level: 3
  school: transmutation
  classes: [Sorcerer, Warlock, Wizard]
  components: VSM
  range_ft: 5
  targets: {count: 1 + upcast, willing: true}
  concentration: true
  duration: 10 minutes
  steps:
    - effect: Fly
      modifiers: [{on: base_speed, of: fly, at_least: 60}]
