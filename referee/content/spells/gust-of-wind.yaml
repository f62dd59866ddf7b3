Gust of Wind:
  summary: >-
    Wind blows from you in a Line. Whoever is in it as it starts, or ends a turn there, is pushed
    15 ft on a failed Strength save. Moving toward you in it costs double. It clears gas, puts out
    open flames, and puts out a lantern half of the time. On later turns a Bonus Action turns it.
  level: 2
  school: evocation
  classes: [Druid, Ranger, Sorcerer, Wizard]
  components: VSM
  area: &line {shape: line, size_ft: 60, width_ft: 10}
  concentration: true
  duration: 1 minute
  steps:
    - zone: there
      zones:
        - area: *line
          extra_cost: 1
          dispels: gas
          triggers:
            - on: turn_end
              steps: [&blow {save: str, on_fail: [{push_ft: 15}]}]
            - on: [appears, enter]
              steps:
                - end: flame
                - {roll_on_d: 2, when: {me: {has: Lamplight}}, rows: {2: [{end: Lamplight}]}}
      actions:
        - name: Gust of Wind
          label: Turn the Gust of Wind
          cost: bonus
          requires: {not: {marked: Gust of Wind}}
          needs: a later turn than the one of its casting
          area: *line
          aim: foe
          offer: {target: {in_zone: false}}
          steps: [{turn_zone: true}]
    - *blow
    - {mark: Gust of Wind, to: me}
