Silent Image:
  summary: >-
    A purely visual illusion up to a 15 ft Cube. A Magic action moves and animates it within
    range. Touch exposes it, as do the Study action and an Investigation check against your spell
    save DC.
  level: 1
  school: illusion
  classes: [Bard, Sorcerer, Wizard]
  components: VSM
  resolution: adjudicated
  range_ft: 60
  point: any
  concentration: true
  duration: 10 minutes
  steps: [{effect: Silent Image, placed: true}]
