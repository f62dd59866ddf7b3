Hold Person:
  summary: >-
    A Humanoid in sight that fails a Wisdom save is Paralyzed. It saves again as each of its turns
    ends.
  level: 2
  school: enchantment
  classes: [Bard, Cleric, Druid, Sorcerer, Warlock, Wizard]
  components: VSM
  range_ft: 60
  targets: {count: 1 + upcast, sight: true, when: {target: {type: humanoid}}}
  needs: a Humanoid
  concentration: true
  duration: 1 minute
  steps:
    - save: wis
      on_fail: [{condition: paralyzed, repeat_save: turn_end}]
