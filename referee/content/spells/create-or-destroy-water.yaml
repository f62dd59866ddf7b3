Create or Destroy Water:
  summary: >-
    Makes or removes 10 gallons of water in an open container; or, in a 30 ft Cube, rains out open
    flames or clears fog. Each higher slot level adds 10 gallons or 5 ft.
  level: 1
  school: transmutation
  classes: [Cleric, Druid]
  components: VSM
  resolution: adjudicated
  range_ft: 30
  point: any
  choices: [water, rain, clear fog]
  default_choice: water
  offer: {choice: water}
  steps:
    - zone: there
      when: {choice: rain}
      quiet: true
      zones:
        - area: &cube {shape: cube, size_ft: 30 + 5 * upcast}
          triggers: [{on: appears, steps: [{end: [flame, Burning]}]}]
    - {zone: there, when: {choice: clear fog}, quiet: true, zones: [{area: *cube, dispels: fog}]}
    - end: Create or Destroy Water
