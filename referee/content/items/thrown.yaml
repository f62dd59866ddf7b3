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
