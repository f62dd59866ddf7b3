Shining Smite:
  summary: >-
    Cast as you hit with a Melee weapon or an Unarmed Strike. The hit deals more damage. The
    target then sheds Bright Light to 5 ft, is attacked with Advantage, and gains nothing from
    being Invisible.
  level: 2
  school: transmutation
  classes: [Paladin]
  components: V
  cost: bonus
  trigger:
    on: hit
    when: {attack: [melee weapon, unarmed]}
  targets: {}
  concentration: true
  duration: 1 minute
  steps:
    - {damage: (2 + upcast)d6, type: radiant}
    - effect: Shining Smite
      modifiers: [{on: attacked, advantage: true}, {on: revealed}]
      zones: [{area: {shape: emanation, size_ft: 5}, light: bright}]
