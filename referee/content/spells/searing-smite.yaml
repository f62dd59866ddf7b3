Searing Smite:
  summary: >-
    Cast as you hit with a Melee weapon or an Unarmed Strike. The hit deals more damage. As each
    of its turns starts the target takes as much again, and then ends the spell if it makes a
    Constitution save.
  level: 1
  school: evocation
  classes: [Paladin]
  components: V
  cost: bonus
  trigger:
    on: hit
    when: {attack: [melee weapon, unarmed]}
  targets: {}
  duration: 1 minute
  steps:
    - &fire {damage: (1 + upcast)d6, type: fire}
    - effect: Searing Smite
      triggers:
        - on: turn_start
          when: {foremost: true}
          once_per_turn: true
          steps: [*fire, {save: con, on_success: [{end: this}]}]
