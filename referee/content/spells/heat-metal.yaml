Heat Metal:
  summary: >-
    Heats a metal weapon in a creature's hand, or the metal armour that it wears. The creature
    takes the damage now, and again whenever you spend a Bonus Action on a later turn. Each time
    it makes a Constitution save or drops the thing if it can. If it keeps it, it has Disadvantage
    on attacks and checks until your next turn.
  level: 2
  school: transmutation
  classes: [Bard, Druid]
  components: VSM
  range_ft: 60
  targets: {sight: true}
  choices: [metal armor, metal weapon]
  concentration: true
  duration: 1 minute
  steps:
    - on_item: choice
      held_by: source
      actions:
        - name: Heat the Metal Again
          label: Heat the metal on {target} again
          cost: bonus
          requires: {not: {marked: Heat Metal}}
          needs: a turn after that of its casting
          range_ft: 60
          targets: {when: {target: {uses_that_item: true}}}
          steps:
            - &burn
              damage: (2 + upcast)d8
              type: fire
              then:
                - save: con
                  when: {choice: metal weapon}
                  on_fail: [{drop_that_item: true}]
                  on_success: &kept
                    - effect: Seared
                      until: source_turn_start
                      modifiers: [{on: [attack, check], disadvantage: true}]
                - {do: *kept, when: {choice: metal armor}}
    - mark: Heat Metal
    - *burn
