Barkskin:
  summary: A willing creature's AC is at least 17.
  level: 2
  school: transmutation
  classes: [Druid, Ranger]
  components: VSM
  cost: bonus
  range_ft: 5
  targets: {willing: true}
  offer: {not: {target: {has: Barkskin}}}
  duration: 1 hour
  steps:
    - effect: Barkskin
      modifiers: [{on: final_ac, at_least: 17}]
