Web:
  summary: >-
    Webs fill the Cube, which is Difficult Terrain and Lightly Obscured. A creature that starts a
    turn there, or enters for the first time in a turn, is Restrained on a failed Dexterity save
    while it is in the webs, or until it spends an action and passes an Athletics check. Fire burns
    a 5-ft patch away in a round, dealing 2d4 Fire damage to whoever starts a turn in it.
  level: 2
  school: conjuration
  classes: [Sorcerer, Wizard]
  components: VSM
  range_ft: 60
  area: &webs {shape: cube, size_ft: 20}
  aim: foe
  concentration: true
  duration: 1 hour
  unsupported: [burning the webs]
  steps:
    - zone: there
      zones:
        - area: *webs
          only_for: {not: {me: {has: Web Walker}}}
          difficult: true
          obscures: lightly
          triggers:
            - on: enter
              once_per_turn: true
              when: &free {not: {me: {has: Webbed}}}
              steps: &stick
                - save: dex
                  on_fail:
                    - effect: Webbed
                      conditions: restrained
                      escape: athletics
                      only_while: {me: {in_zone: true}}
            - {on: turn_start, when: *free, steps: *stick}
