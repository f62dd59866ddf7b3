Identify:
  summary: >-
    You learn the properties, use, Attunement and charges of a magic object that you touch, and
    any spell that made it or lies on it. For a creature, you learn the spells on it.
  level: 1
  school: divination
  classes: [Bard, Wizard]
  components: VSM
  material: {item: Pearl, cost_gp: 100}
  ritual: true
  resolution: adjudicated
  takes: 1 minute
  range_ft: 5
