Enthrall:
  summary: >-
    Your words distract any creatures that you choose and see. On a failed Wisdom save, one has -10
    to Perception checks and Passive Perception. Those that your side is fighting always succeed.
  level: 2
  school: enchantment
  classes: [Bard, Warlock]
  range_ft: 60
  targets: {count: 32, sight: true, others: true}
  concentration: true
  duration: 1 minute
  menu_if: {in_a_fight: false}
  steps:
    - save: wis
      succeeds_if: {in_a_fight: true, not: {target: {ally_of: source}}}
      on_fail: [{effect: Enthrall, modifiers: [{on: check, of: perception, add: -10}]}]
