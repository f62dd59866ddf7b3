Bless:
  summary: The targets add 1d4 to attack rolls and saving throws.
  level: 1
  school: enchantment
  classes: [Cleric, Paladin]
  components: VSM
  material: {item: Holy Symbol, cost_gp: 5}
  range_ft: 30
  targets: {count: 3 + upcast}
  concentration: true
  duration: 1 minute
  steps:
    - effect: Bless
      modifiers: [{on: [attack, save], add: 1d4}]
