Feather Fall:
  summary: >-
    Cast when you or a creature that you see within 60 ft falls. Up to five falling creatures sink
    60 ft a round, and each that lands before the spell ends takes no damage.
  level: 1
  school: transmutation
  classes: [Bard, Sorcerer, Wizard]
  components: VM
  cost: reaction
  range_ft: 60
  trigger:
    on: [damage_incoming, sees_damage_incoming]
    when:
      cause: Falling
      not: {other: {seen: false}}
  targets: {count: 5}
  offer: {not: {target: {has: Feather Fall}}}
  duration: 1 minute
  steps:
    - effect: Feather Fall
      modifiers: [{on: immunity, when: {cause: Falling}}]
      triggers: [{on: subjected, when: {cause: Falling}, steps: [{end: this}]}]
