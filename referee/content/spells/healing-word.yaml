Healing Word:
  summary: Heals a creature in sight.
  level: 1
  school: abjuration
  classes: [Bard, Cleric, Druid]
  components: V
  cost: bonus
  range_ft: 60
  targets: {sight: true}
  offer: {target: {hurt: true}}
  steps: [{heal: (2 + 2 * upcast)d4 + mod}]
