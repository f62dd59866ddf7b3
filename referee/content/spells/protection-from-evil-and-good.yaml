Protection from Evil and Good:
  summary: >-
    Aberrations, Celestials, Elementals, Fey, Fiends and Undead attack a willing creature with
    Disadvantage, and cannot charm, frighten or possess it. If one already has, its further saves
    against that have Advantage.
  level: 1
  school: abjuration
  classes: [Cleric, Druid, Paladin, Warlock, Wizard]
  components: VSM
  material: {item: Holy Water, cost_gp: 25, consumed: true}
  range_ft: 5
  targets: {willing: true}
  concentration: true
  duration: 10 minutes
  steps:
    - effect: Protection from Evil and Good
      modifiers:
        - on: attacked
          disadvantage: true
          when: &unearthly {other: {type: [aberration, celestial, elemental, fey, fiend, undead]}}
        - {on: immunity, of: [charmed, frightened], when: *unearthly}
        - {on: save, of: possession, result: success, when: *unearthly}
        - on: save
          of: [charmed, frightened]
          advantage: true
          when: {<<: *unearthly, me: {condition: [charmed, frightened]}}
