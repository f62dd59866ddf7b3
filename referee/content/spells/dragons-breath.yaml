Dragon's Breath:
  summary: >-
    A willing creature can, as a Magic action, breathe a 15 ft Cone of the damage type that you
    chose. It deals 3d6, and 1d6 more for each higher slot level; a Dexterity save against your DC
    halves it.
  level: 2
  school: transmutation
  classes: [Sorcerer, Wizard]
  components: VSM
  cost: bonus
  range_ft: 5
  targets: {willing: true}
  choices: [fire, cold, lightning, acid, poison]
  concentration: true
  duration: 1 minute
  steps:
    - effect: Dragon's Breath
      actions:
        - name: Exhale
          label: Exhale the Dragon's Breath
          kind: magic
          as_user: true
          area: {shape: cone, size_ft: 15}
          steps:
            - save: dex
              half: true
              on_fail: [{damage: (3 + upcast)d6, type: choice}]
