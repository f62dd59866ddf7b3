Floating Disk:
  summary: >-
    A 3 ft disk of force, 3 ft above the ground, carries up to 500 lb and follows to stay within
    20 ft of you. It cannot cross a rise or drop of 10 ft. It ends if overloaded or left over 100
    ft behind.
  level: 1
  school: conjuration
  classes: [Wizard]
  components: VSM
  ritual: true
  resolution: adjudicated
  range_ft: 30
  point: empty
  duration: 1 hour
  steps: [{effect: Floating Disk, stacks: true}]
