Blindness/Deafness:
  summary: >-
    A creature in sight that fails a Constitution save is Blinded or Deafened, as you choose. It
    saves again as each of its turns ends.
  level: 2
  school: transmutation
  classes: [Bard, Cleric, Sorcerer, Wizard]
  components: V
  range_ft: 120
  targets: {count: 1 + upcast, sight: true}
  choices: [blinded, deafened]
  duration: 1 minute
  steps:
    - save: con
      when: {choice: blinded}
      on_fail: [{condition: blinded, repeat_save: turn_end}]
    - save: con
      when: {choice: deafened}
      on_fail: [{condition: deafened, repeat_save: turn_end}]
