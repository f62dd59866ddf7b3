Sanctuary:
  summary: >-
    Whoever aims an attack or a damaging spell at the warded creature makes a Wisdom save, and on
    a failure must pick another target or lose it. Areas are not hindered. Its bearer forfeits
    the ward by attacking, casting or dealing damage.
  level: 1
  school: abjuration
  classes: [Cleric]
  components: VSM
  cost: bonus
  range_ft: 30
  targets: {}
  offer: {not: {target: {has: Sanctuary}}}
  duration: 1 minute
  steps:
    - effect: Sanctuary
      ends_on: [attack_made, casting, dealt_damage]
      triggers:
        - {on: attacked, when: {foremost: true}, steps: [{turn_aside: wis}]}
        - {on: targeted, when: {damaging_spell: true, foremost: true}, steps: [{turn_aside: wis}]}
