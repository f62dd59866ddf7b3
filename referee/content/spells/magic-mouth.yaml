Magic Mouth:
  summary: >-
    An object in sight that nobody else carries speaks up to 25 words in your voice, once or every
    time, when something that you specify is seen or heard within 30 ft of it. It lasts until
    dispelled.
  level: 2
  school: illusion
  classes: [Bard, Wizard]
  components: VSM
  material: {item: Jade Dust, cost_gp: 10, consumed: true}
  ritual: true
  resolution: adjudicated
  takes: 1 minute
  range_ft: 30
  point: any
  steps: [{effect: Magic Mouth, placed: true, lasts: forever, stacks: true}]
