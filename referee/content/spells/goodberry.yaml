Goodberry:
  summary: >-
    Ten berries appear in your hand. Eating one, as a Bonus Action, restores 1 Hit Point and feeds
    a creature for a day. Any that are left vanish when the spell ends.
  level: 1
  school: conjuration
  classes: [Druid, Ranger]
  components: VSM
  duration: 24 hours
  steps:
    - {conjure: Goodberry, quantity: 10}
    - effect: Goodberry
      stacks: true
      triggers: [{on: effect_ends, steps: [{wither: Goodberry, kept: 10}]}]
