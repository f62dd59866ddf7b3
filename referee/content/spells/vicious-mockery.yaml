Vicious Mockery:
  summary: >-
    Insults a creature that you see or hear. If it fails a Wisdom save it takes damage, and has
    Disadvantage on its next attack before its next turn ends.
  level: 0
  school: enchantment
  classes: [Bard]
  components: V
  range_ft: 60
  targets: {}
  steps:
    - save: wis
      on_fail:
        - {damage: (cantrip_dice)d6, type: psychic}
        - effect: Vicious Mockery
          until: holder_turn_end
          modifiers: [{on: attack, disadvantage: true, spend: true}]
