Aid:
  summary: >-
    The targets gain 5 Hit Points, both current and maximum, and 5 more for each higher slot level.
  level: 2
  school: abjuration
  classes: [Bard, Cleric, Druid, Paladin, Ranger]
  components: VSM
  range_ft: 30
  targets: {count: 3}
  duration: 8 hours
  steps: [{raise_max_hp: 5 + 5 * upcast}]
