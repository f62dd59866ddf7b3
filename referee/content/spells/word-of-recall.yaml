Word of Recall:
  summary: >-
    You and as many as five willing creatures beside you teleport to a sanctuary that you marked by
    an earlier casting. The referee takes it that there is one, off the map.
  level: 6
  school: conjuration
  classes: [Cleric]
  components: V
  range_ft: 5
  targets: {count: 6, willing: true}
  steps: [{vanish: true}, {vanish: true, to: me}]
