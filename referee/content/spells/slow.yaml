Slow:
  summary: >-
    Up to six creatures in the Cube make a Wisdom save, and repeat it as each of their turns ends.
    On a failure one has half Speed, -2 to AC and Dexterity saves, and no Reactions. It takes an
    action or a Bonus Action but not both, and makes only one attack. One in four of its spells with
    a Somatic component fails.
  level: 3
  school: transmutation
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  range_ft: 120
  area: {shape: cube, size_ft: 40, affects: chosen}
  targets: {count: 6}
  concentration: true
  duration: 1 minute
  steps:
    - save: wis
      on_fail:
        - effect: Slow
          repeat_save: turn_end
          modifiers:
            - {on: speed, multiply: 0.5}
            - {on: ac, add: -2}
            - {on: save, of: dex, add: -2}
            - {on: forbid, of: reaction}
            - {on: forbid, of: bonus, when: {me: {has_spent: action}}}
            - {on: forbid, of: action, when: {me: {has_spent: [bonus, attack]}}}
            - {on: attacks_per_action, at_most: 1}
          triggers:
            - on: casting
              when: {component: S}
              steps: [{roll_on_d: 4, rows: {4: [{stop: spell}]}}]
