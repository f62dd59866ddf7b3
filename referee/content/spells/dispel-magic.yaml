Dispel Magic:
  summary: >-
    Ends each spell on a creature and its gear, or one spell at a square, that is of the slot's
    level or lower. For a higher one, you make a check with your spellcasting ability against 10
    plus its level.
  level: 3
  school: abjuration
  classes: [Bard, Cleric, Druid, Paladin, Ranger, Sorcerer, Warlock, Wizard]
  range_ft: 120
  targets: {}
  point: or target
  offer: {dispellable: true}
  steps: [{dispel: true}]
