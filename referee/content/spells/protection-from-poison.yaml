Protection from Poison:
  summary: >-
    Ends Poisoned on a creature. It then has Resistance to Poison damage, and Advantage on saves
    to avoid or end being Poisoned.
  level: 2
  school: abjuration
  classes: [Cleric, Druid, Paladin, Ranger]
  range_ft: 5
  targets: {}
  offer: {any: [{target: {condition: poisoned}}, {not: {target: {has: Protection from Poison}}}]}
  duration: 1 hour
  steps:
    - end: poisoned
    - effect: Protection from Poison
      modifiers:
        - {on: resistance, of: poison}
        - {on: save, of: poisoned, advantage: true}
