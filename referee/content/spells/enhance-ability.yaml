Enhance Ability:
  summary: The target has Advantage on checks with the ability that you choose.
  level: 2
  school: transmutation
  classes: [Bard, Cleric, Druid, Ranger, Sorcerer, Wizard]
  components: VSM
  range_ft: 5
  targets: {count: 1 + upcast}
  choices: [Strength, Dexterity, Intelligence, Wisdom, Charisma]
  concentration: true
  duration: 1 hour
  steps:
    - effect: Enhance Ability
      modifiers: [{on: check, of: choice, advantage: true}]
  unsupported: [a different ability for each target of a higher slot]
