Darkness:
  summary: >-
    Magical Darkness fills the Sphere, and neither Darkvision nor ordinary light gets through it.
    It may instead spread from an unattended object, which can be covered. It dispels any spell of
    level 2 or lower whose light it overlaps.
  level: 2
  school: evocation
  classes: [Sorcerer, Warlock, Wizard]
  components: VM
  range_ft: 60
  area: &dark {shape: sphere, size_ft: 15}
  aim: foe
  concentration: true
  duration: 10 minutes
  unsupported: [casting it on an object that can be carried]
  steps:
    - zone: there
      zones: [{area: *dark, obscures: darkness, dispels: light, dispels_up_to: 2}]
