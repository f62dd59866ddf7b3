Cure Wounds:
  summary: Heals a creature by touch.
  level: 1
  school: abjuration
  classes: [Bard, Cleric, Druid, Paladin, Ranger]
  range_ft: 5
  targets: {}
  offer: {target: {hurt: true}}
  steps: [{heal: (2 + 2 * upcast)d8 + mod}]
