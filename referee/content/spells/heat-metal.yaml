Heat Metal:
  summary: >-
    Heats a metal weapon in a creature's hand, or the metal armour that it wears. The creature
    takes the damage now, and again whenever you spend a Bonus Action on a later turn. Each time
    it makes a Constitution save or drops the thing if it can. If it keeps it, it has Disadvantage
    on attacks and checks until your next turn.
  level: 2
  school: transmutation
  classes: [Bard, Druid]
  components: VSM
  range_ft: 60
  targets: {sight: true}
  choices: [armor, weapon]
  concentration: true
  duration: 1 minute
  steps:
    - on_item: [
        Chain Shirt, Scale Mail, Breastplate, Half Plate Armor, Ring Mail, Chain Mail,
        Splint Armor, Plate Armor,
      ]
      when: {choice: armor}
      called: metal armour
      held_by: source
      actions: &again
        - name: Heat the Metal Again
          label: Heat the metal on {target} again
          cost: bonus
          requires: {not: {marked: Heat Metal}}
          needs: a turn after that of its casting
          range_ft: 60
          targets: {when: {target: {uses_that_item: true}}}
          steps:
            - &burn
              damage: (2 + upcast)d8
              type: fire
              then:
                - when: {choice: armor}
                  do:
                    - &seared
                      effect: Seared
                      until: source_turn_start
                      modifiers: [{on: [attack, check], disadvantage: true}]
                - save: con
                  when: {choice: weapon}
                  on_fail: [{drop_that_item: true}]
                  on_success: [*seared]
    - on_item: [
        Dagger, Handaxe, Javelin, Light Hammer, Mace, Sickle, Spear, Dart, Battleaxe, Flail,
        Glaive, Greataxe, Greatsword, Halberd, Lance, Longsword, Maul, Morningstar, Pike, Rapier,
        Scimitar, Shortsword, Trident, Warhammer, War Pick, Musket, Pistol,
      ]
      when: {choice: weapon}
      called: metal weapon
      held_by: source
      actions: *again
    - mark: Heat Metal
    - *burn
