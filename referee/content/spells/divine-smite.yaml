Divine Smite:
  summary: >-
    Cast as you hit with a Melee weapon or an Unarmed Strike. The hit deals more damage, and 1d8
    more again to a Fiend or an Undead.
  level: 1
  school: evocation
  classes: [Paladin]
  components: V
  cost: bonus
  trigger:
    on: hit
    when: {attack: [melee weapon, unarmed]}
  targets: {}
  steps:
    - {damage: (2 + upcast)d8, type: radiant}
    - {damage: 1d8, type: radiant, when: {target: {type: [fiend, undead]}}}
