Bestow Curse:
  summary: >-
    A creature that fails a Wisdom save bears the curse that you choose. Your attacks and spells
    deal it 1d8 more damage (necrotic); or it attacks you with Disadvantage (attacks); or as each
    of its turns in a fight starts it makes a Wisdom save or must Dodge (dodge); or it has
    Disadvantage on checks and saves with one ability.
  level: 3
  school: necromancy
  classes: [Bard, Cleric, Wizard]
  range_ft: 5
  targets: {}
  choices: [
    necrotic, attacks, dodge, Wisdom, Strength, Dexterity, Constitution, Intelligence, Charisma,
  ]
  concentration: true
  duration: 1 minute
  higher_slots:
    4: {duration: 10 minutes, concentration: true}
    5: {duration: 8 hours}
    7: {duration: 24 hours}
    9: {}
  steps:
    - save: wis
      on_fail:
        - effect: Bestow Curse
          tags: curse
          modifiers:
            - {on: [check, save], of: choice, disadvantage: true}
            - {on: attack, disadvantage: true, when: {choice: attacks, other: {is: source}}}
          triggers:
            - on: about_to_act
              when: {choice: dodge}
              steps: [{save: wis, on_fail: [{take_action: Dodge}]}]
            - on: being_hit
              when: {choice: necrotic, other: {is: source}}
              steps: [{damage: 1d8, type: necrotic}]
            - on: damage_incoming
              when: {choice: necrotic, other: {is: source}, spell: any, not: {attack: any}}
              steps: [{worsen_damage: 1d8, type: necrotic}]
