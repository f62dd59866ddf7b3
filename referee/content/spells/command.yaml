Command:
  summary: >-
    A target that fails a Wisdom save obeys one word on its next turn. Approach: it comes by the
    shortest way, and its turn ends if it gets within 5 ft. Drop: it lets go of what it holds. Flee:
    it gets away as fast as it can. Grovel: it falls Prone. Halt: it does nothing. All but Approach
    take the whole turn.
  level: 1
  school: enchantment
  classes: [Bard, Cleric, Paladin]
  components: V
  range_ft: 60
  targets: {count: 1 + upcast, sight: true, others: true}
  choices: [Approach, Drop, Flee, Grovel, Halt]
  steps:
    - save: wis
      on_fail:
        - effect: Command
          until: holder_turn_end
          triggers:
            - on: about_to_act
              steps:
                - {approach: source, when: {choice: Approach}}
                - {drop_held: true, when: {choice: Drop}}
                - {run_from: source, fastest: true, when: {choice: Flee}}
                - {apply: Prone, when: {choice: Grovel}}
                - mark: turn over
                  when: {any: [{not: {choice: Approach}}, {source: {within_ft: 5}}]}
