Rust Monster:
  summary: A big insect whose feelers rust the metal that it feeds on.
  size: medium
  type: monstrosity
  cr: 1/2
  xp: 100
  ac: 14
  hp: 33
  hit_dice: 6d8 + 6
  speed_ft: {walk: 40}
  scores: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
  senses_ft: {darkvision: 60}
  multiattack: [[Bite, Antennae, Antennae]]
  attacks:
    - name: Bite
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d8 + 1, type: piercing}]
  actions:
    - name: Antennae
      summary: >-
        One creature within 5 ft saves, or its metal armour or weapon takes a growing -1 to AC or
        to hit. Armour is ruined at AC 10, and a weapon at -5.
      range_ft: 5
      targets: {others: true, when: {target: {bears_metal: true}}}
      needs: a creature with nonmagical metal armour or a metal weapon
      choices: [armor, weapon]
      default_choice: armor
      steps: [{save: dex, dc: 11, on_fail: [{corrode: metal}]}]
    - name: Destroy Metal
      summary: Rust away a cubic foot of nonmagical metal that nobody has on them.
      menu_if: {in_a_fight: false}
      steps: [{dm_rules_on: what is rusted away}]
    - name: Reflexive Antennae
      summary: When hit by an attack, use Antennae.
      cost: reaction
      trigger: {on: was_hit}
      range_ft: 5
      targets: {others: true, when: {target: {bears_metal: true}}}
      needs: a creature with nonmagical metal armour or a metal weapon
      choices: [armor, weapon]
      default_choice: armor
      steps: [{save: dex, dc: 11, on_fail: [{corrode: metal}]}]
  traits:
    - name: Iron Scent
      summary: Smells exactly where any iron is within 30 ft.
