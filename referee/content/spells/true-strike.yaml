True Strike:
  summary: >-
    One attack with a weapon that you are proficient with, in which your spellcasting ability
    replaces Strength or Dexterity. It deals Radiant damage or its normal type, and 1d6 more Radiant
    from level 5, 2d6 from 11 and 3d6 from 17.
  level: 0
  school: divination
  classes: [Bard, Sorcerer, Warlock, Wizard]
  components: SM
  range_ft: weapon_range
  targets: {others: true}
  choices: [radiant, normal]
  default_choice: radiant
  steps:
    - strike: proficient weapon
      spell_ability: true
      during:
        modifiers: [{on: damage_type}]
        triggers:
          - on: hit
            when: {at_least: [cantrip_dice, 2]}
            steps: [{damage: (cantrip_dice - 1)d6, type: radiant, to: other}]
