Shield of Faith:
  summary: A creature has +2 AC.
  level: 1
  school: abjuration
  classes: [Cleric, Paladin]
  components: VSM
  cost: bonus
  range_ft: 60
  targets: {}
  offer: {not: {target: {has: Shield of Faith}}}
  concentration: true
  duration: 10 minutes
  steps:
    - effect: Shield of Faith
      modifiers: [{on: ac, add: 2}]
