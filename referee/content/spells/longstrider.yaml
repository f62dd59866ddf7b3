Longstrider:
  summary: The target's Speed is 10 ft greater.
  level: 1
  school: transmutation
  classes: [Bard, Druid, Ranger, Wizard]
  components: VSM
  range_ft: 5
  targets: {count: 1 + upcast}
  offer: {not: {target: {has: Longstrider}}}
  duration: 1 hour
  steps:
    - effect: Longstrider
      modifiers: [{on: speed, add: 10}]
