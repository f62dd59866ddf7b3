Augury:
  summary: >-
    The DM gives an omen for a plan of the next 30 minutes (weal, woe, both or indifference),
    blind to later changes such as other spells. Each further casting before a Long Rest adds a 25
    percent chance of no answer.
  level: 2
  school: divination
  classes: [Cleric, Druid, Wizard]
  components: VSM
  material: {item: Divination Tokens, cost_gp: 25}
  ritual: true
  resolution: adjudicated
  takes: 1 minute
