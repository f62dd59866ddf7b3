Blink:
  summary: >-
    As each of your turns ends, a 4 or more on a d6 sends you to the Ethereal Plane, where nothing
    here can touch or see you and you see 60 ft in grey. You come back as your next turn starts, to
    an empty space of your choice within 10 ft.
  level: 3
  school: transmutation
  classes: [Sorcerer, Wizard]
  duration: 1 minute
  steps:
    - effect: Blink
      triggers:
        - {on: turn_end, when: {me: {has: Ethereal}}, steps: [{end: this}]}
        - on: turn_end
          steps:
            - roll_on_d: 6
              rows:
                4:
                  - effect: Ethereal
                    conditions: invisible
                    until: holder_turn_start
                    only_while: {me: {has: Blink}}
                    modifiers:
                      - {on: cut_off, when: {not: {other: {has: Ethereal}}}}
                      - {on: takes_no_room}
                    triggers: [{on: effect_ends, steps: [{fit_space: true}, {mark: Blink}]}]
      actions:
        - name: Reappear
          label: Reappear
          cost: free
          trigger: {on: turn_start, when: {marked: Blink}}
          range_ft: 10
          point: empty
          steps: [{teleport: true}]
