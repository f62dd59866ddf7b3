Nondetection:
  summary: >-
    No Divination spell can target, and no scrying sensor can perceive, a willing creature, or a
    place or object up to 10 ft across.
  level: 3
  school: abjuration
  classes: [Bard, Ranger, Wizard]
  components: VSM
  material: {item: Diamond Dust, cost_gp: 25, consumed: true}
  resolution: adjudicated
  range_ft: 5
  targets: {willing: true}
  duration: 8 hours
  steps:
    - effect: Nondetection
      # True Strike is cast on its caster, and only its attack is aimed.
      modifiers: [{on: cannot_be_targeted, when: {spell: divination, not: {cause: True Strike}}}]
