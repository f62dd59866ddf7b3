Hunter's Mark:
  summary: >-
    Marks a creature in sight. Your hits deal it 1d6 more damage, which is Force, and you have
    Advantage on Perception and Survival checks to find it. If it drops to 0 Hit Points, a Bonus
    Action moves the mark to another.
  level: 1
  school: divination
  classes: [Ranger]
  components: V
  cost: bonus
  range_ft: 90
  targets: {sight: true}
  aim: foe
  concentration: true
  duration: 1 hour
  higher_slots:
    3: {duration: 8 hours, concentration: true}
    5: {duration: 24 hours, concentration: true}
  steps:
    - effect: Hunter's Mark
      modifiers:
        - on: checked_against
          of: [perception, survival]
          advantage: true
          when: {other: {is: source}}
      triggers:
        - {on: being_hit, when: {other: {is: source}}, steps: [{damage: 1d6, type: force}]}
        - on: [damaged, death]
          when: {me: {hp_at_most: 0}}
          steps:
            - effect: Mark to Move
              to: source
              actions:
                - name: Move Hunter's Mark
                  label: Move the Hunter's Mark to {target}
                  cost: bonus
                  range_ft: 90
                  targets: {sight: true, when: {not: {target: {hp_at_most: 0}}}}
                  needs: a new quarry
                  aim: foe
                  steps: [{renew: Hunter's Mark}, {end: this}]
