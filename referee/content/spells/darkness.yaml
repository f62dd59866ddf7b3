Darkness:
  summary: >-
    Magical Darkness fills the Sphere, and neither Darkvision nor ordinary light gets through it.
    It may instead spread from an unattended object, which you can carry or cover. It dispels any
    spell of level 2 or lower whose light it overlaps.
  level: 2
  school: evocation
  classes: [Sorcerer, Warlock, Wizard]
  components: VM
  range_ft: 60
  area: &dark {shape: sphere, size_ft: 15}
  aim: foe
  concentration: true
  duration: 10 minutes
  steps:
    - zone: there
      zones:
        - area: *dark
          when: {at_least: [0, count]}
          obscures: darkness
          dispels: light
          dispels_up_to: 2
      actions:
        - &handle
          name: Carry the Darkness
          label: Pick up or set down the object with the Darkness
          cost: free
          once_per_turn: true
          requires: {zone_in_reach: true}
          needs: the object to be within 5 ft
          menu_if: {in_a_fight: false}
          steps: [{carry_zone: true}]
        - <<: *handle
          name: Cover the Darkness
          label: Cover or uncover the object with the Darkness
          steps: [{recount: 1 - count}]
