Fighter:
  hit_die: 10
  proficiencies: [str, con, simple, martial, light, medium, heavy, shield]
  features:
    1:
      - name: Second Wind
        resources: {Second Wind: {uses: 2 + level // 4, short_rest: 1}}
        actions:
          - name: Second Wind
            cost: bonus
            uses: Second Wind
            offer: {me: {hurt: true}}
            steps: [{heal: 1d10 + level}]
    2:
      - name: Action Surge
        resources: {Action Surge: {uses: 1, short_rest: all}}
        actions:
          - {name: Action Surge, cost: free, uses: Action Surge, steps: [{extra_action: not magic}]}
