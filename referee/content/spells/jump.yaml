Jump:
  summary: >-
    Once on each of its turns, a willing creature can jump up to 30 ft for 10 ft of movement.
  level: 1
  school: transmutation
  classes: [Druid, Ranger, Sorcerer, Wizard]
  components: VSM
  cost: bonus
  range_ft: 5
  targets: {count: 1 + upcast, willing: true}
  offer: {not: {target: {has: Jump}}}
  duration: 1 minute
  steps:
    - effect: Jump
      actions:
        - name: Magic Leap
          label: Jump and land
          cost: free
          once_per_turn: true
          requires: {not: {me: {condition: prone}}}
          needs: its user to be standing
          range_ft: 30
          point: empty
          steps: [{leap_for_ft: 10}]
