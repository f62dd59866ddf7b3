False Life:
  summary: You gain Temporary Hit Points.
  level: 1
  school: necromancy
  classes: [Sorcerer, Wizard]
  components: VSM
  steps: [{temp_hp: 2d4 + 4 + 5 * upcast}]
