Aid:
  summary: >-
    Raises each target's Hit Point maximum and current Hit Points by 5, and by 5 more for each
    higher slot level.
  level: 2
  school: abjuration
  classes: [Bard, Cleric, Druid, Paladin, Ranger]
  components: VSM
  range_ft: 30
  targets: {count: 3}
  duration: 8 hours
  steps: [{raise_max_hp: 5 + 5 * upcast}]
