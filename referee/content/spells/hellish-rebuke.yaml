Hellish Rebuke:
  summary: Cast when a creature that you see within 60 ft damages you. Flames surround it.
  level: 1
  school: evocation
  classes: [Warlock]
  cost: reaction
  range_ft: 60
  trigger:
    on: damaged
    when: {other: {seen: true}}
  targets: {others: true, when: {target: {opened_window: true}}}
  needs: the creature that dealt the damage
  steps:
    - save: dex
      half: true
      on_fail: [{damage: (2 + upcast)d10, type: fire}]
