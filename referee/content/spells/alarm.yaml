Alarm:
  summary: >-
    Wards a door, a window or a space up to a 20 ft Cube. When a creature that you did not exempt
    touches or enters it, either a bell rings for 10 seconds, heard to 60 ft, or you get a silent
    warning that reaches 1 mile and wakes you.
  level: 1
  school: abjuration
  classes: [Ranger, Wizard]
  components: VSM
  ritual: true
  resolution: adjudicated
  takes: 1 minute
  range_ft: 30
  point: any
  duration: 8 hours
  steps: [{effect: Alarm, placed: true, stacks: true}]
