Potion of Healing:
  summary: Drunk, or given to a creature within 5 ft, as a Bonus Action.
  cost_cp: 5000
  weight_lb: 0.5
  rarity: common
  consumable: true
  actions:
    - name: Potion of Healing
      cost: bonus
      range_ft: 5
      targets: {}
      offer: {target: {hurt: true}}
      steps: [{heal: 2d4 + 2}]
