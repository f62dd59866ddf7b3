Phantasmal Force:
  summary: >-
    A creature that fails an Intelligence save perceives, with all its senses, a phantasm no bigger
    than a 10-ft Cube, and explains away whatever does not fit. A dangerous one stays beside it and
    deals 2d8 Psychic damage on each of your turns. The creature ends the spell by studying it as an
    action and passing an Investigation check.
  level: 2
  school: illusion
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  range_ft: 60
  targets: {sight: true, others: true}
  choices: [Dangerous, Harmless]
  default_choice: Dangerous
  concentration: true
  duration: 1 minute
  steps:
    - save: int
      on_fail:
        - effect: Phantasmal Force
          triggers:
            - on: sees_turn_start
              when: {other: {is: source}}
              steps: [&hurt {damage: 2d8, type: psychic, when: {choice: Dangerous}}]
          actions:
            - name: Study the Phantasm
              label: Study the phantasm
              steps: [{check: investigation, on_success: [{end: spell}]}]
        - do: [*hurt]  # Apart, so that nothing takes it for damage that a save could halve.
