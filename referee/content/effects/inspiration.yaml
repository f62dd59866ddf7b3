Heroic Inspiration:
  summary: Spend it to reroll a die that you have just rolled. The new roll stands.
  lasts: forever
  quiet: true
  unsupported: [Rerolling any die but the d20 of a D20 Test that is failing]
  actions:
    - name: Heroic Inspiration
      label: Reroll with Heroic Inspiration
      cost: free
      trigger: {on: test_failing}
      steps: [{reroll_d20: true}, {end: Heroic Inspiration}]
