Daylight:
  summary: >-
    Sunlight fills the Sphere with Bright Light, with Dim Light for 60 ft beyond. It may instead
    spread from an unattended object, which you can carry or cover. It dispels any spell of level 3
    or lower whose Darkness it overlaps.
  level: 3
  school: evocation
  classes: [Cleric, Druid, Paladin, Ranger, Sorcerer]
  range_ft: 60
  point: by_step
  duration: 1 hour
  steps:
    - zone: there
      stacks: true
      zones:
        - area: {shape: sphere, size_ft: 60}
          when: &bare {at_least: [0, count]}
          light: bright
          dispels: darkness
          dispels_up_to: 3
          modifiers: [{on: sunlit}]
        - {area: {shape: sphere, size_ft: 120}, light: dim, when: *bare}
      actions:
        - &handle
          name: Carry the Daylight
          label: Pick up or set down the object with the Daylight
          cost: free
          once_per_turn: true
          requires: {zone_in_reach: true}
          needs: the object to be within 5 ft
          menu_if: {in_a_fight: false}
          steps: [{carry_zone: true}]
        - <<: *handle
          name: Cover the Daylight
          label: Cover or uncover the object with the Daylight
          steps: [{recount: 1 - count}]
