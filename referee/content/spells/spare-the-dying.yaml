Spare the Dying:
  summary: >-
    A creature at 0 Hit Points becomes Stable. The range of 15 ft doubles at levels 5, 11 and 17.
  level: 0
  school: necromancy
  classes: [Cleric, Druid]
  range_ft: 15 * max(cantrip_dice, 2 * cantrip_dice - 2, 8 * cantrip_dice - 24)
  targets: {when: {target: {hp_at_most: 0}}}
  needs: a living creature with 0 Hit Points
  offer: {target: {status: dying}}
  steps: [{stabilize: true}]
