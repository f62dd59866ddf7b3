Illusory Script:
  summary: >-
    What you write reads true to you, to those you name and to Truesight. Others see an unreadable
    script, or a false text in a language that you know. If it is dispelled, both texts vanish.
  level: 1
  school: illusion
  classes: [Bard, Warlock, Wizard]
  components: SM
  material: {item: Ink, cost_gp: 10, consumed: true}
  ritual: true
  resolution: adjudicated
  takes: 1 minute
  range_ft: 5
  duration: 10 days
  steps: [{effect: Illusory Script, stacks: true}]
