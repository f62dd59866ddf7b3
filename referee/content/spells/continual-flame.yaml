Continual Flame:
  summary: >-
    A heatless flame that cannot be put out, only covered or dispelled, springs from an object and
    sheds Bright Light for 20 ft and Dim Light for 20 more. The object starts in your hands, and
    you can set it down.
  level: 2
  school: evocation
  classes: [Cleric, Druid, Wizard]
  components: VSM
  material: {item: Ruby Dust, cost_gp: 50, consumed: true}
  range_ft: 5
  menu_if: {me: {in_light: [dim, dark]}}
  steps:
    - effect: Continual Flame
      lasts: forever
      stacks: true
      zones:
        - {area: {shape: emanation, size_ft: 20}, light: bright, when: &bare {at_least: [0, count]}}
        - {area: {shape: emanation, size_ft: 40}, light: dim, when: *bare}
      actions:
        - &handle
          name: Carry the Continual Flame
          label: Pick up or set down the object with the Continual Flame
          cost: free
          once_per_turn: true
          requires: {zone_in_reach: true}
          needs: the object to be within 5 ft
          menu_if: {in_a_fight: false}
          steps: [{carry_zone: true}]
        - <<: *handle
          name: Cover the Continual Flame
          label: Cover or uncover the object with the Continual Flame
          steps: [{recount: 1 - count}]
