Magic Circle:
  summary: >-
    Runes ward the Cylinder against the types that you choose. Such a creature cannot walk in, must
    pass a Charisma save to teleport in, has Disadvantage on attacks against those inside, and
    cannot possess, Charm or Frighten them. Reversed, it keeps such a creature in and guards those
    outside. Each slot level above 3 adds an hour.
  level: 3
  school: abjuration
  classes: [Cleric, Paladin, Warlock, Wizard]
  components: VSM
  material: {item: Powdered Silver, cost_gp: 100, consumed: true}
  takes: 1 minute
  range_ft: 10
  area: &circle {shape: cylinder, size_ft: 10}
  choices: [All, Celestial, Elemental, Fey, Fiend, Undead]
  default_choice: All
  duration: 1 hour
  unsupported:
    - reversing the circle
    - choosing two to four types
    - the save to teleport in (it always fails)
  steps:
    - zone: there
      stacks: true
      longer_s: 3600 * upcast
      zones:
        - area: *circle
          solid: true
          only_for:
            me: {type: [celestial, elemental, fey, fiend, undead]}
            any: [{choice: All}, {me: {of_chosen_type: true}}]
        - area: *circle
          modifiers:
            - on: attacked
              disadvantage: true
              when: &warded
                other: {type: [celestial, elemental, fey, fiend, undead]}
                any: [{choice: All}, {other: {of_chosen_type: true}}]
            - {on: immunity, of: [charmed, frightened], when: *warded}
