Ray of Enfeeblement:
  summary: >-
    A creature that fails a Constitution save has Disadvantage on D20 Tests with Strength and
    takes 1d8 from its damage rolls; it saves again as each of its turns ends. One that succeeds
    has Disadvantage on its next attack before your next turn.
  level: 2
  school: necromancy
  classes: [Warlock, Wizard]
  range_ft: 60
  targets: {}
  concentration: true
  duration: 1 minute
  steps:
    - save: con
      on_fail:
        - effect: Ray of Enfeeblement
          repeat_save: turn_end
          modifiers:
            - {on: [attack, save, check], of: str, disadvantage: true}
            - {on: damage, add: -1d8}
      on_success:
        - effect: Ray of Enfeeblement
          until: source_turn_start
          modifiers: [{on: attack, disadvantage: true, spend: true}]
