Protection from Energy:
  summary: A willing creature has Resistance to the damage type that you choose.
  level: 3
  school: abjuration
  classes: [Cleric, Druid, Ranger, Sorcerer, Wizard]
  range_ft: 5
  targets: {willing: true}
  choices: [fire, cold, lightning, acid, thunder]
  concentration: true
  duration: 1 hour
  steps:
    - effect: Protection from Energy
      modifiers: [{on: resistance, of: choice}]
