Zone of Truth:
  summary: >-
    A creature that starts a turn in the Sphere, or enters it for the first time in a turn, makes a
    Charisma save, and you know the result. On a failure it cannot knowingly lie while it is there.
    It knows this, and may evade or keep silent. The DM holds it to the truth.
  level: 2
  school: enchantment
  classes: [Bard, Cleric, Paladin]
  range_ft: 60
  area: &zone {shape: sphere, size_ft: 15}
  aim: foe
  duration: 10 minutes
  menu_if: {in_a_fight: false}
  steps:
    - zone: there
      stacks: true
      zones:
        - area: *zone
          triggers:
            - on: [enter, turn_start]
              once_per_turn: true
              when: {not: {me: {has: Truthful}}}
              steps:
                - save: cha
                  on_fail: [{effect: Truthful, only_while: {me: {in_zone: true}}}]
