Dragonborn:
  summary: Kin to dragons, with their breath and some of their hide.
  size: medium
  speed_ft: 30
  senses_ft: {darkvision: 60}
  features:
    1:
      - name: Draconic Ancestry
        summary: >-
          Your ancestor sets the damage that you breathe and resist: Acid (Black, Copper), Cold
          (Silver, White), Fire (Brass, Gold, Red), Lightning (Blue, Bronze) or Poison (Green).
        choices:
          - pick: option
            default: Red
            options:
              - &acid {name: Black, summary: Acid., modifiers: [{on: resistance, of: acid}]}
              - {<<: *acid, name: Copper}
              - &cold {name: Silver, summary: Cold., modifiers: [{on: resistance, of: cold}]}
              - {<<: *cold, name: White}
              - &fire {name: Brass, summary: Fire., modifiers: [{on: resistance, of: fire}]}
              - {<<: *fire, name: Gold}
              - {<<: *fire, name: Red}
              - &lightning
                {name: Blue, summary: Lightning., modifiers: [{on: resistance, of: lightning}]}
              - {<<: *lightning, name: Bronze}
              - {name: Green, summary: Poison., modifiers: [{on: resistance, of: poison}]}

      - name: Breath Weapon
        summary: >-
          In place of one attack, breathe a 15 ft Cone or a 30 ft Line: 1d10 damage, 2d10 from level
          5, halved by a Dexterity save against your Constitution.
        ability: con
        resources: {Breath Weapon: {uses: pb}}
        actions:
          - &breath
            name: Breath Weapon
            cost: attack
            kind: attack
            magical: true
            uses: Breath Weapon
            area: {shape: cone, size_ft: 15}
            steps:
              - save: dex
                half: true
                on_fail:
                  - damage: &dice (cantrip_dice)d10
                    type: acid
                    when: {me: {has: [Black, Copper]}}
                  - {damage: *dice, type: cold, when: {me: {has: [Silver, White]}}}
                  - {damage: *dice, type: fire, when: {me: {has: [Brass, Gold, Red]}}}
                  - {damage: *dice, type: lightning, when: {me: {has: [Blue, Bronze]}}}
                  - {damage: *dice, type: poison, when: {me: {has: Green}}}
          - {<<: *breath, name: Breath Weapon (Line), area: {shape: line, size_ft: 30}}

    5:
      - name: Draconic Flight
        summary: >-
          Once a day, a Bonus Action lets you fly as fast as you walk for 10 minutes, or
          until you fold your wings or are Incapacitated.
        actions:
          - name: Draconic Flight
            cost: bonus
            per_day: 1
            magical: true
            duration: 10 minutes
            steps:
              - effect: Spectral Wings
                only_while: {me: {alert: true}}
                modifiers: [{on: base_speed, of: fly, at_least: own_speed}]
                actions:
                  - name: Fold Wings
                    cost: free
                    menu_if: {in_a_fight: false}
                    steps: [{end: Spectral Wings}]
