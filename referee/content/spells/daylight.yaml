Daylight:
  summary: >-
    Sunlight fills the Sphere with Bright Light, with Dim Light for 60 ft beyond. It may instead
    spread from an unattended object, which can be covered. It dispels any spell of level 3 or lower
    whose Darkness it overlaps.
  level: 3
  school: evocation
  classes: [Cleric, Druid, Paladin, Ranger, Sorcerer]
  range_ft: 60
  point: by_step
  duration: 1 hour
  unsupported: [casting it on an object that can be carried]
  steps:
    - zone: there
      stacks: true
      zones:
        - area: {shape: sphere, size_ft: 60}
          light: bright
          dispels: darkness
          dispels_up_to: 3
          modifiers: [{on: sunlit}]
        - {area: {shape: sphere, size_ft: 120}, light: dim}
