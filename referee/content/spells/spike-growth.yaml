Spike Growth:
  summary: >-
    Thorns make the Sphere's ground Difficult Terrain, and deal 2d4 Piercing damage for each 5 ft
    that a creature moves into or within it. One that did not see the casting must Search and pass a
    Perception or Survival check to know the danger.
  level: 2
  school: transmutation
  classes: [Druid, Ranger]
  components: VSM
  range_ft: 150
  area: &thorns {shape: sphere, size_ft: 20}
  aim: foe
  concentration: true
  duration: 10 minutes
  unsupported: [hiding the thorns from those who did not see the casting]
  steps:
    - zone: there
      zones:
        - area: *thorns
          difficult: true
          triggers:
            - on: travels
              when: {me: {airborne: false}}
              steps: [{damage: 2d4, type: piercing}]
