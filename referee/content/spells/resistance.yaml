Resistance:
  summary: Once in a turn, a willing creature takes 1d4 less damage of the type that you choose.
  level: 0
  school: abjuration
  classes: [Cleric, Druid]
  range_ft: 5
  targets: {willing: true}
  choices: [
    slashing, piercing, bludgeoning, fire, poison, acid, cold, lightning, necrotic, radiant,
    thunder,
  ]
  concentration: true
  duration: 1 minute
  steps:
    - effect: Resistance
      modifiers: [{on: damage_taken, of: choice, add: -1d4, once_per_turn: true}]
