Hideous Laughter:
  summary: >-
    A creature in sight that fails a Wisdom save falls Prone, cannot get up and is Incapacitated.
    It saves again as each of its turns ends, and with Advantage whenever it takes damage.
  level: 1
  school: enchantment
  classes: [Bard, Warlock, Wizard]
  components: VSM
  range_ft: 30
  targets: {count: 1 + upcast, sight: true}
  concentration: true
  duration: 1 minute
  steps:
    - save: wis
      on_fail:
        - apply: Prone
        - condition: incapacitated
          repeat_save: turn_end
          modifiers: [{on: forbid, of: standing up}]
          triggers: [{on: damaged, steps: [{save_again: [{end: this}], edge: 1}]}]
