Sleep:
  summary: >-
    Those you choose in the Sphere who fail a Wisdom save are Incapacitated, and save again as
    their next turn ends; a second failure leaves them Unconscious. Damage, or a shake as an
    action from within 5 ft, ends it. Those that never sleep, as elves, or are immune to
    Exhaustion always succeed.
  level: 1
  school: enchantment
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  range_ft: 60
  area: {shape: sphere, size_ft: 5, affects: chosen}
  concentration: true
  duration: 1 minute
  steps:
    - save: wis
      succeeds_if: {any: [{target: {immune_to: exhaustion}}, {target: {has: Trance}}]}
      on_fail:
        - condition: incapacitated
          tags: sleep
          ends_on: damaged
          triggers:
            - on: turn_end
              steps:
                - save_again: []
                  on_fail: [{condition: unconscious, tags: sleep, ends_on: damaged}]
                - end: this
