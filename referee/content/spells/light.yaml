Light:
  summary: >-
    An object that you touch, and that nobody else holds, sheds Bright Light for 20 ft and Dim
    Light for 20 more. It starts in your hands, and you can set it down. Covering it hides the
    light, and casting this again ends it.
  level: 0
  school: evocation
  classes: [Bard, Cleric, Sorcerer, Wizard]
  components: VM
  range_ft: 5
  duration: 1 hour
  menu_if: {me: {in_light: [dim, dark]}}
  steps:
    - effect: Light
      zones:
        - {area: {shape: emanation, size_ft: 20}, light: bright, when: &bare {at_least: [0, count]}}
        - {area: {shape: emanation, size_ft: 40}, light: dim, when: *bare}
      actions:
        - &handle
          name: Carry the Light
          label: Pick up or set down the object with the Light
          cost: free
          once_per_turn: true
          requires: {zone_in_reach: true}
          needs: the object to be within 5 ft
          menu_if: {in_a_fight: false}
          steps: [{carry_zone: true}]
        - <<: *handle
          name: Cover the Light
          label: Cover or uncover the object with the Light
          steps: [{recount: 1 - count}]
