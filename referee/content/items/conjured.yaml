Goodberry:
  summary: Eaten as a Bonus Action, it restores 1 Hit Point and is a day's food.
  consumable: true
  actions:
    - name: Eat a Goodberry
      label: Eat a Goodberry
      cost: bonus
      offer: {me: {hurt: true}}
      steps: [{heal: 1}]
