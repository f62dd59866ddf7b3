# The name of a weapon or armour replaces the last word: "+1 Longsword", "Mithral Chain Mail".
# Its price is added to that of the magic.

+1 Weapon:
  <<: &uncommon {rarity: uncommon, cost_cp: 40000}
  summary: +1 to the attack and damage rolls made with it.
  fits: weapon
  modifiers: &plus_one [{on: [attack, damage], add: 1, when: &wielded {with_this_item: true}}]

+2 Weapon:
  <<: &rare {rarity: rare, cost_cp: 400000}
  summary: +2 to the attack and damage rolls made with it.
  fits: weapon
  modifiers: [{on: [attack, damage], add: 2, when: *wielded}]

+3 Weapon:
  <<: &very_rare {rarity: very rare, cost_cp: 4000000}
  summary: +3 to the attack and damage rolls made with it.
  fits: weapon
  modifiers: [{on: [attack, damage], add: 3, when: *wielded}]

Vicious Weapon:
  <<: *rare
  summary: Each hit deals 2d6 more damage of the weapon's type.
  fits: weapon
  triggers: [{on: hit, when: *wielded, steps: [{damage: 2d6, to: other}]}]

Dragon Slayer Weapon:
  <<: *rare
  summary: +1 to attack and damage rolls, and a hit on a Dragon deals 3d6 more of the weapon's type.
  fits: weapon
  modifiers: *plus_one
  triggers:
    - {on: hit, when: {<<: *wielded, other: {type: dragon}}, steps: [{damage: 3d6, to: other}]}

Giant Slayer Weapon:
  <<: *rare
  summary: >-
    +1 to attack and damage rolls. A Giant that it hits takes 2d6 more of the weapon's type, and
    falls Prone on a failed DC 15 Strength save.
  fits: weapon
  modifiers: *plus_one
  triggers:
    - on: hit
      when: &giant {<<: *wielded, other: {type: giant}}
      steps: [{damage: 2d6, to: other}]
    - on: after_hit
      when: *giant
      steps: [{save: str, dc: 15, to: other, on_fail: [{apply: Prone}]}]

Flame Tongue Weapon:
  <<: *rare
  summary: >-
    A Bonus Action sets it ablaze, or puts it out. While it burns in hand it deals 2d6 more Fire
    damage on a hit, and gives Bright Light for 40 ft and Dim Light for 40 more.
  fits: melee weapon
  attunement: true
  works: equipped
  actions:
    - name: Ignite the Flame Tongue
      label: Set my weapon ablaze
      cost: bonus
      requires: {not: {me: {has: Ablaze}}}
      needs: it to be unlit
      steps:
        - on_this_item: true
          effect: Ablaze
          only_while: {me: {uses_that_item: true}}
          zones:
            - {area: {shape: emanation, size_ft: 40}, light: bright}
            - {area: {shape: emanation, size_ft: 80}, light: dim}
          triggers:
            - {on: hit, when: {with_that_item: true}, steps: [{damage: 2d6, type: fire, to: other}]}
          actions:
            - name: Quench the Flame Tongue
              cost: bonus
              menu_if: {in_a_fight: false}
              steps: [{end: this}]

+1 Armor:
  <<: *rare
  summary: +1 to its wearer's AC.
  fits: armor
  works: equipped
  modifiers: [{on: ac, add: 1}]

+2 Armor:
  <<: *very_rare
  summary: +2 to its wearer's AC.
  fits: armor
  works: equipped
  modifiers: [{on: ac, add: 2}]

+3 Armor:
  summary: +3 to its wearer's AC.
  rarity: legendary
  cost_cp: 20000000
  fits: armor
  works: equipped
  modifiers: [{on: ac, add: 3}]

Adamantine Armor:
  <<: *uncommon
  summary: A Critical Hit on its wearer is an ordinary hit.
  fits: metal armor
  works: equipped
  modifiers: [{on: critical, result: failure}]

Mithral Armor:
  <<: *uncommon
  summary: It needs no Strength, does not hinder Stealth, and can be worn under clothes.
  fits: metal armor
  supple: true
