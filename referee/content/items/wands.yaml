# A wand is used from the hand, or with a hand free to take it out.

Wand of Magic Missiles:
  <<: &wand
    weight_lb: 1
    hands: 1
    tags: focus
    charges: 7
    regains_at_dawn: 1d6 + 1
    triggers:
      - on: [cast, acted]
        when: {from_this_item: true, at_least: [0, charges]}
        steps: [{roll_on_d: 20, rows: {1: [{use_up: this}], 2: []}}]
  summary: >-
    Casts Magic Missile at level 1, 2 or 3 for as many of its 7 charges, and regains 1d6 + 1 at
    dawn. When its last charge is spent it crumbles on a 1 in 20.
  rarity: uncommon
  cost_cp: 40000
  spells:
    - &missile
      <<: &charged {uses: charges, components: none, requires: &in_hand {can_hold_this_item: true}}
      spell: Magic Missile
    - {<<: *missile, level: 2, spends: 2}
    - {<<: *missile, level: 3, spends: 3}

Wand of Fireballs:
  <<: &rare {<<: *wand, rarity: rare, cost_cp: 400000, attunement: true, attuned_by: spellcaster}
  summary: >-
    Casts Fireball (DC 15) at level 3, 4 or 5 for 1, 2 or 3 of its 7 charges, and regains 1d6 + 1 at
    dawn. When its last charge is spent it crumbles on a 1 in 20.
  spells:
    - &fireball {<<: *charged, spell: Fireball, dc: 15}
    - {<<: *fireball, level: 4, spends: 2}
    - {<<: *fireball, level: 5, spends: 3}

Wand of Lightning Bolts:
  <<: *rare
  summary: >-
    Casts Lightning Bolt (DC 15) at level 3, 4 or 5 for 1, 2 or 3 of its 7 charges, and regains
    1d6 + 1 at dawn. When its last charge is spent it crumbles on a 1 in 20.
  spells:
    - &bolt {<<: *charged, spell: Lightning Bolt, dc: 15}
    - {<<: *bolt, level: 4, spends: 2}
    - {<<: *bolt, level: 5, spends: 3}

Wand of Web:
  <<: *rare
  summary: >-
    Casts Web (DC 13) for 1 of its 7 charges, and regains 1d6 + 1 at dawn. When its last charge is
    spent it crumbles on a 1 in 20.
  rarity: uncommon
  cost_cp: 40000
  spells: [{<<: *charged, spell: Web, dc: 13}]

Wand of Paralysis:
  <<: *rare
  summary: >-
    For 1 of its 7 charges, a creature seen within 60 ft makes a DC 15 Constitution save against
    being Paralyzed for a minute, repeated as each of its turns ends. It regains 1d6 + 1 at dawn.
    When its last charge is spent it crumbles on a 1 in 20.
  actions:
    - name: Wand of Paralysis
      kind: magic
      uses: charges
      requires: *in_hand
      needs: a hand to hold it
      range_ft: 60
      targets: {sight: true}
      steps:
        - save: con
          dc: 15
          on_fail: [{condition: paralyzed, lasts: 1 minute, repeat_save: turn_end}]

Wand of Magic Detection:
  <<: *wand
  summary: Casts Detect Magic for 1 of its 3 charges, and regains 1d3 at dawn.
  rarity: uncommon
  cost_cp: 40000
  charges: 3
  regains_at_dawn: 1d3
  triggers: []
  spells: [{<<: *charged, spell: Detect Magic}]
