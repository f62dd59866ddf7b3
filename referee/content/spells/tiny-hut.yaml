Tiny Hut:
  summary: >-
    A fixed dome forms 10 ft around you, dry and comfortable, dim or dark as you wish, and opaque
    only from outside. It fails if a creature is partly in it. Those inside at the casting come and
    go freely; no other creature or object, and no spell of level 3 or lower, passes. It ends if you
    leave it or cast it again.
  level: 3
  school: evocation
  classes: [Bard, Wizard]
  components: VSM
  ritual: true
  takes: 1 minute
  duration: 8 hours
  unsupported:
    - shooting out of the hut, or passing a spell of level 4 or higher through it
    - its light, and hiding those inside from view
    - failing around a creature that is partly inside
  steps:
    - zone: here
      only_while: {me: {in_zone: true}}
      zones:
        - area: {shape: emanation, size_ft: 10}
          solid: true
          only_for: {not: {me: {has: Sheltered}}}
      inside:
        name: Sheltered
        modifiers: [{on: cut_off, when: {me: {in_zone: true}, other: {in_zone: false}}}]
