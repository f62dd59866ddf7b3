Shillelagh:
  summary: >-
    Melee attacks with the Club or Quarterstaff in your hand can use your spellcasting ability and
    deal Force damage. Its die is a d8, a d10 from level 5, a d12 from 11 and 2d6 from 17. It ends
    if you let go of the weapon or cast this again.
  level: 0
  school: transmutation
  classes: [Druid]
  components: VSM
  cost: bonus
  choices: [force, bludgeoning]
  default_choice: force
  offer: {not: {me: {has: Shillelagh}}}
  duration: 1 minute
  steps:
    - end_made: Shillelagh
    - on_item: [Club, Quarterstaff]
      only_while: {me: {uses_that_item: true}}
      modifiers:
        - {on: [attack_ability, damage_type], when: &imbued {with_that_item: true, attack: melee}}
        - {on: damage_die, add: "1d(6 + 2 * min(cantrip_dice, 3))", when: *imbued}
        - {on: damage_die, add: 2d6, when: {<<: *imbued, at_least: [cantrip_dice, 4]}}
