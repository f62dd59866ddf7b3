Bane:
  summary: Targets that fail a Charisma save subtract 1d4 from attack rolls and saving throws.
  level: 1
  school: enchantment
  classes: [Bard, Cleric, Warlock]
  components: VSM
  range_ft: 30
  targets: {count: 3 + upcast, sight: true}
  concentration: true
  duration: 1 minute
  steps:
    - save: cha
      on_fail:
        - effect: Bane
          modifiers: [{on: [attack, save], add: -1d4}]
