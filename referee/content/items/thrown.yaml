# Gear that is thrown in place of one attack, against a DC of 8 + Dexterity + Proficiency Bonus.

Acid:
  summary: Thrown at a creature within 20 ft, which takes 2d6 Acid damage on a failed Dexterity save.
  cost_cp: 2500
  weight_lb: 1
  consumable: true
  actions:
    - &throw
      name: Acid
      label: Throw acid at {target}
      cost: attack
      range_ft: 20
      targets: {sight: true, others: true}
      steps: [{save: dex, dc: 8 + dex + pb, on_fail: [{damage: 2d6, type: acid}]}]

Alchemist's Fire:
  summary: >-
    Thrown at a creature within 20 ft, which on a failed Dexterity save takes 1d4 Fire damage and
    starts Burning.
  cost_cp: 5000
  weight_lb: 1
  consumable: true
  actions:
    - <<: *throw
      name: Alchemist's Fire
      label: Throw alchemist's fire at {target}
      steps: [{save: dex, dc: 8 + dex + pb, on_fail: [{damage: 1d4, type: fire}, {apply: Burning}]}]

Holy Water:
  summary: >-
    Thrown at a creature within 20 ft. A Fiend or an Undead takes 2d8 Radiant damage on a failed
    Dexterity save.
  cost_cp: 2500
  weight_lb: 1
  consumable: true
  actions:
    - <<: *throw
      name: Holy Water
      label: Throw holy water at {target}
      offer: &unholy {target: {type: [fiend, undead]}}
      steps: [{save: dex, dc: 8 + dex + pb, on_fail: [{damage: 2d8, type: radiant, when: *unholy}]}]

Net:
  summary: >-
    Thrown at a creature within 15 ft. One that is Large or smaller is Restrained on a failed
    Dexterity save, until a DC 10 Athletics check frees it or the net is destroyed (AC 10, 5 Hit
    Points, immune to Bludgeoning, Poison and Psychic damage).
  cost_cp: 100
  weight_lb: 3
  consumable: true
  actions:
    - <<: *throw
      name: Net
      label: Throw a net at {target}
      range_ft: 15
      offer: {target: {size_at_most: large}, not: {target: {has: Netted}}}
      steps:
        - save: dex
          dc: 8 + dex + pb
          succeeds_if: {not: {target: {size_at_most: large}}}
          on_fail:
            - effect: Netted
              condition: restrained
              escape: athletics
              escape_dc: 10
              triggers:
                - {on: effect_starts, steps: [{breakable: Net}]}
                - on: rescued
                  steps: [{check: athletics, dc: 10, to: other, on_success: [{end: this}]}]

Oil:
  summary: >-
    Thrown at a creature within 20 ft, which on a failed Dexterity save takes 5 more from the next
    Fire damage within a minute. Poured on a square and lit, it deals 5 Fire damage for 2 rounds to
    whoever enters or ends a turn there. In a lamp or lantern it burns for 6 hours.
  cost_cp: 10
  weight_lb: 1
  consumable: true
  actions:
    - <<: *throw
      name: Oil
      label: Throw oil at {target}
      targets: {others: true}
      offer: {not: {target: {has: Oiled}}}
      steps:
        - save: dex
          dc: 8 + dex + pb
          on_fail:
            - effect: Oiled
              lasts: 1 minute
              triggers:
                - on: damaged
                  when: {damage_type: fire}
                  steps: [{end: this}, {damage: 5, type: fire}]
    - name: Pour Oil
      label: Pour oil
      kind: utilize
      range_ft: 5
      point: any
      aim: foe
      menu_if: {me: {has: Tinderbox}, some_enemy: {target: {within_ft: 15}}}
      steps:
        - zone: there
          effect: Oil Slick
          stacks: true
          actions:
            - name: Light the Oil
              label: Light the oil on the ground
              cost: bonus
              requires: {zone_within_ft: 5, at_least: [0, count], me: {has: Tinderbox}}
              needs: a Tinderbox, and unlit oil within 5 ft
              steps: [{start_over: 2 rounds, count: 1}]
          zones:
            - area: {shape: cube, size_ft: 5}
              when: {at_least: [count, 1]}
              triggers:
                - {on: [enter, turn_end], once_per_turn: true, steps: [{damage: 5, type: fire}]}
