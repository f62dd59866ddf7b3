Alter Self:
  summary: >-
    You take one of these, and can switch as a Magic action. Claws (Slashing), fangs or horns
    (Piercing) or hooves (Bludgeoning) make your Unarmed Strike deal 1d6 and use your spellcasting
    ability. Gills let you breathe water and swim at your Speed. Or you look like anyone of your
    size and basic shape, voice included.
  level: 2
  school: transmutation
  classes: [Sorcerer, Wizard]
  choices: &changes [slashing, piercing, bludgeoning, gills, appearance]
  concentration: true
  duration: 1 hour
  steps:
    - effect: Alter Self
      modifiers:
        - on: [attack_ability, damage_type]
          when: &armed {attack: unarmed, choice: [slashing, piercing, bludgeoning]}
        - {on: damage_die, add: 1d6, when: *armed}
        - {on: base_speed, of: swim, at_least: base_speed, when: {choice: gills}}
      actions:
        - name: Alter Again
          label: Alter myself again
          kind: magic
          choices: *changes
          steps: [{renew: Alter Self}]
