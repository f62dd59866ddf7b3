# Magic weapons and shields of one kind. Those that come in any kind are among the enchantments.

+1 Shield:
  <<: &shield {base: Shield, weight_lb: 6, armor: {kind: shield, ac: 2}, works: equipped}
  summary: +1 to AC, on top of a shield's own.
  rarity: uncommon
  cost_cp: 41000
  modifiers: [{on: ac, add: 1}]

+2 Shield:
  <<: *shield
  summary: +2 to AC, on top of a shield's own.
  rarity: rare
  cost_cp: 401000
  modifiers: [{on: ac, add: 2}]

+3 Shield:
  <<: *shield
  summary: +3 to AC, on top of a shield's own.
  rarity: very rare
  cost_cp: 4001000
  modifiers: [{on: ac, add: 3}]

Sentinel Shield:
  <<: *shield
  summary: Its bearer has Advantage on Initiative and Perception.
  rarity: uncommon
  cost_cp: 41000
  modifiers: [{on: check, of: [initiative, perception], advantage: true}]

Dagger of Venom:
  summary: >-
    +1 to attack and damage rolls. Once a day, a Bonus Action poisons it for a minute: the next
    creature hit makes a DC 15 Constitution save against 2d10 Poison damage and being Poisoned for a
    minute.
  base: Dagger
  rarity: rare
  cost_cp: 400200
  weight_lb: 1
  weapon:
    category: simple
    damage: 1d4
    type: piercing
    properties: [finesse, light, thrown]
    range_ft: [20, 60]
    mastery: nick
  charges: 1
  regains_at_dawn: 1
  modifiers: [{on: [attack, damage], add: 1, when: {with_this_item: true}}]
  actions:
    - name: Dagger of Venom
      label: Poison the Dagger of Venom
      cost: bonus
      uses: charges
      steps:
        - on_this_item: true
          effect: Envenomed
          lasts: 1 minute
          triggers:
            - on: after_hit
              when: {with_that_item: true}
              steps:
                - {end: this}
                - save: con
                  dc: 15
                  to: other
                  on_fail: [{damage: 2d10, type: poison}, {condition: poisoned, lasts: 1 minute}]

Mace of Disruption:
  summary: >-
    A Fiend or Undead that it hits takes 2d6 more Radiant damage. One left with 25 Hit Points or
    fewer makes a DC 15 Wisdom save: it is destroyed on a failure, and otherwise Frightened until
    the end of the wielder's next turn. In hand, it gives Bright Light for 20 ft and Dim for 20 more.
  base: Mace
  rarity: rare
  cost_cp: 400500
  weight_lb: 4
  weapon: {category: simple, damage: 1d6, type: bludgeoning, mastery: sap}
  attunement: true
  works: equipped
  zones:
    - {area: {shape: emanation, size_ft: 20}, light: bright}
    - {area: {shape: emanation, size_ft: 40}, light: dim}
  triggers:
    - on: hit
      when: &unholy {with_this_item: true, other: {type: [fiend, undead]}}
      steps: [{damage: 2d6, type: radiant, to: other}]
    - on: after_hit
      when: *unholy
      steps:
        - save: wis
          dc: 15
          to: other
          when: {target: {hp_at_most: 25}}
          on_fail: [{kill: true}]
          on_success: [{condition: frightened, until: source_turn_end}]
