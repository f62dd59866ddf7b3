Fear:
  summary: >-
    Each creature in the Cone that fails a Wisdom save drops what it holds and is Frightened. It
    then Dashes away from you on each of its turns, if it has anywhere to go. When it ends a turn
    with no line of sight to you, it saves again.
  level: 3
  school: illusion
  classes: [Bard, Sorcerer, Warlock, Wizard]
  components: VSM
  area: {shape: cone, size_ft: 30}
  concentration: true
  duration: 1 minute
  steps:
    - save: wis
      on_fail:
        - drop_held: true
        - condition: frightened
          triggers:
            - on: about_to_act
              when: {me: {condition: frightened}}
              steps: [{run_from: source, dashing: true}]
            - on: turn_end
              when: {source: {in_line_of_sight: false}}
              steps: [{save_again: [{end: this}]}]
