Plane Shift:
  summary: >-
    You and as many as eight willing creatures who join hands leave for another plane, arriving near
    a place that you describe, or at a teleportation circle whose sigils you know.
  level: 7
  school: conjuration
  classes: [Cleric, Druid, Sorcerer, Warlock, Wizard]
  components: VSM
  range_ft: 5
  targets: {count: 9, willing: true}
  steps: [{vanish: true}, {vanish: true, to: me}]
