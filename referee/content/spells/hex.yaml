Hex:
  summary: >-
    Curses a creature in sight. Your hits deal it 1d6 more damage, which is Necrotic, and it has
    Disadvantage on checks with the ability that you choose. If it drops to 0 Hit Points, a Bonus
    Action on a later turn moves the curse to another.
  level: 1
  school: enchantment
  classes: [Warlock]
  components: VSM
  cost: bonus
  range_ft: 90
  targets: {sight: true}
  choices: [Strength, Dexterity, Wisdom, Constitution, Intelligence, Charisma]
  aim: foe
  concentration: true
  duration: 1 hour
  higher_slots:
    2: {duration: 4 hours, concentration: true}
    3: {duration: 8 hours, concentration: true}
    5: {duration: 24 hours, concentration: true}
  steps:
    - effect: Hex
      tags: curse
      modifiers: [{on: check, of: choice, disadvantage: true}]
      triggers:
        - {on: being_hit, when: {other: {is: source}}, steps: [{damage: 1d6, type: necrotic}]}
        - on: [damaged, death]
          when: {me: {hp_at_most: 0}}
          steps:
            - {mark: Hex freed, to: source}
            - effect: Hex to Move
              to: source
              actions:
                - name: Move Hex
                  label: Move the Hex to {target}
                  cost: bonus
                  requires: {not: {marked: Hex freed}}
                  needs: a turn after that in which its target fell
                  range_ft: 90
                  targets: {sight: true, when: {not: {target: {hp_at_most: 0}}}}
                  aim: foe
                  steps: [{renew: Hex}, {end: this}]
