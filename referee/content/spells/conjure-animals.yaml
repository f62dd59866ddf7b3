Conjure Animals:
  summary: >-
    A Large pack of intangible animal spirits appears. An enemy that you see makes a Dexterity save
    when the pack moves within 10 ft of it, and when it comes within 10 ft or ends a turn there, but
    only once in a turn; a failure deals the damage. Within 5 ft of the pack you have Advantage on
    Strength saves. As you move on your turn, you can move the pack up to 30 ft.
  level: 3
  school: conjuration
  classes: [Druid, Ranger]
  range_ft: 60
  point: by_step
  aim: foe
  concentration: true
  duration: 10 minutes
  steps:
    - zone: there
      empty: true
      seen: true
      # The pack's own space, then all within 5 ft of it, then all within 10 ft.
      zones:
        - area: {shape: cube, size_ft: 10}
        - area: {shape: cube, size_ft: 20}
          modifiers: [{on: save, of: str, advantage: true, when: {me: {is: source}}}]
        - area: {shape: cube, size_ft: 30, affects: enemies}
          triggers:
            - on: [zone_moves, enter, moved, turn_end]
              when: {other: {sees_me: true}}
              once_per_turn: true
              steps: [{save: dex, on_fail: [{damage: (3 + upcast)d10, type: slashing}]}]
      actions:
        - name: Conjure Animals
          label: Move the spirit pack
          cost: free
          once_per_turn: true
          requires: {me: {can_move: true, alert: true}}
          needs: you to be able to move
          point: by_step
          steps: [{move_zone_ft: 30, empty: true, seen: true}]
