Darkvision:
  summary: A willing creature has Darkvision to 150 ft.
  level: 2
  school: transmutation
  classes: [Druid, Ranger, Sorcerer, Wizard]
  components: VSM
  range_ft: 5
  targets: {willing: true}
  offer: {not: {target: {has: Darkvision (spell)}}}
  duration: 8 hours
  steps:
    - effect: Darkvision (spell)
      modifiers: [{on: sense, of: darkvision, at_least: 150}]
