Mass Healing Word:
  summary: Heals up to six creatures in sight.
  level: 3
  school: abjuration
  classes: [Bard, Cleric]
  components: V
  cost: bonus
  range_ft: 60
  targets: {count: 6, sight: true}
  offer: {target: {hurt: true}}
  steps: [{heal: (2 + upcast)d4 + mod}]
