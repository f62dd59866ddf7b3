Halfling:
  summary: Small, brave and lucky.
  size: small
  speed_ft: 30
  features:
    1:
      - name: Brave
        summary: Advantage on saves against being Frightened.
        modifiers: [{on: save, of: frightened, advantage: true}]

      - name: Halfling Nimbleness
        summary: You can pass through the space of any larger creature, but not stop there.
        modifiers: [{on: passes_through, when: &larger {not: {other: {sizes_larger_at_most: 0}}}}]

      - name: Luck
        summary: When its d20 shows 1, it rolls that die again, and the new roll stands.
        modifiers: [{on: reroll_ones}]

      - name: Naturally Stealthy
        summary: A larger creature is cover enough for you to Hide.
        modifiers: [{on: hides_behind, when: *larger}]
