Spirit Guardians:
  summary: >-
    Spirits circle you. An enemy's Speed is halved among them, and it makes a Wisdom save against
    their damage, for half, when they move onto it and when it enters or ends a turn there, but only
    once in a turn. The damage is Radiant, or Necrotic if you are evil.
  level: 3
  school: conjuration
  classes: [Cleric]
  components: VSM
  area: &spirits {shape: emanation, size_ft: 15, affects: enemies}
  aim: foe
  choices: [Radiant, Necrotic]
  default_choice: Radiant
  concentration: true
  duration: 10 minutes
  steps:
    - zone: carried
      zones:
        - area: *spirits
          modifiers: [{on: speed, multiply: 0.5}]
          triggers:
            - on: [enter, turn_end]
              once_per_turn: true
              steps: [{save: wis, half: true, on_fail: [{damage: (3 + upcast)d8, type: choice}]}]
