Shield:
  summary: >-
    Cast when an attack hits you or Magic Missile targets you. Until your next turn you have +5
    AC, against that attack too, and Magic Missile does you no harm.
  level: 1
  school: abjuration
  classes: [Sorcerer, Wizard]
  cost: reaction
  trigger:
    on: [about_to_be_hit, targeted]
    when: {any: [{attack: any, answers_an_attack: false}, {cause: Magic Missile}]}
  duration: 1 round
  steps:
    - effect: Shield
      until: holder_turn_start
      modifiers:
        - {on: ac, add: 5}
        - {on: immunity, when: {cause: Magic Missile}}
