Message:
  summary: >-
    You and one creature trade whispers that nobody else hears. It passes a barrier if you know
    the creature and that it is there, but not magical silence, a foot of stone, metal or wood, or
    thin lead.
  level: 0
  school: transmutation
  classes: [Bard, Druid, Sorcerer, Wizard]
  components: SM
  resolution: adjudicated
  range_ft: 120
  point: by_step
  targets: {others: true}
  aim: friend
  duration: 1 round
  steps: [{through_walls: true}]
