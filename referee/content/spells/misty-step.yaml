Misty Step:
  summary: You teleport to a free space that you can see within 30 ft.
  level: 2
  school: conjuration
  classes: [Sorcerer, Warlock, Wizard]
  components: V
  cost: bonus
  range_ft: 30
  point: empty
  steps: [{teleport: true}]
