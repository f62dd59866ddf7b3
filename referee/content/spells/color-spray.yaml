Color Spray:
  summary: Those in the Cone who fail a Constitution save are Blinded until your next turn ends.
  level: 1
  school: illusion
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  area: {shape: cone, size_ft: 15}
  steps:
    - save: con
      on_fail: [{condition: blinded, until: source_turn_end}]
