Arcanist's Magic Aura:
  summary: >-
    Fools magic about a willing creature, which then counts as another creature type, or about an
    unattended object, which then reads as magical, mundane or of any school. Cast daily on one
    target for 30 days, it stays until dispelled.
  level: 2
  school: illusion
  classes: [Wizard]
  components: VSM
  resolution: adjudicated
  range_ft: 5
  targets: {willing: true}
  duration: 24 hours
  choices: [
    object, aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
    monstrosity, ooze, plant, undead,
  ]
  default_choice: object
  offer: {choice: object}
  steps:
    - {effect: False Aura, when: {choice: object}, stacks: true}
    - {effect: Mask, when: {not: {choice: object}}, modifiers: [{on: masked}]}
