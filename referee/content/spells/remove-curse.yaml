Remove Curse:
  summary: >-
    Ends every curse on a creature or object. A cursed magic item stays cursed, but its owner's
    Attunement to it is broken.
  level: 3
  school: abjuration
  classes: [Cleric, Paladin, Warlock, Wizard]
  range_ft: 5
  targets: {}
  offer: {target: {cursed: true}}
  steps: [{end: curse}, {unattune_cursed: true}]
