# One of each for every damage type but Bludgeoning, Piercing and Slashing.

Ring of Acid Resistance:
  <<: &ring {rarity: rare, cost_cp: 400000, works: equipped}
  summary: Its wearer has Resistance to Acid damage.
  modifiers: &acid [{on: resistance, of: acid}]

Ring of Cold Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Cold damage.
  modifiers: &cold [{on: resistance, of: cold}]

Ring of Fire Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Fire damage.
  modifiers: &fire [{on: resistance, of: fire}]

Ring of Force Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Force damage.
  modifiers: &force [{on: resistance, of: force}]

Ring of Lightning Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Lightning damage.
  modifiers: &lightning [{on: resistance, of: lightning}]

Ring of Necrotic Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Necrotic damage.
  modifiers: &necrotic [{on: resistance, of: necrotic}]

Ring of Poison Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Poison damage.
  modifiers: &poison [{on: resistance, of: poison}]

Ring of Psychic Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Psychic damage.
  modifiers: &psychic [{on: resistance, of: psychic}]

Ring of Radiant Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Radiant damage.
  modifiers: &radiant [{on: resistance, of: radiant}]

Ring of Thunder Resistance:
  <<: *ring
  summary: Its wearer has Resistance to Thunder damage.
  modifiers: &thunder [{on: resistance, of: thunder}]

Potion of Acid Resistance:
  <<: &potion {rarity: uncommon, cost_cp: 20000, weight_lb: 0.5, consumable: true}
  summary: Resistance to Acid damage for an hour.
  actions:
    - <<: &drink {cost: bonus, range_ft: 5, targets: {}, duration: 1 hour}
      name: Potion of Acid Resistance
      steps: [{effect: Acid Resistance, modifiers: *acid}]

Potion of Cold Resistance:
  <<: *potion
  summary: Resistance to Cold damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Cold Resistance
      steps: [{effect: Cold Resistance, modifiers: *cold}]

Potion of Fire Resistance:
  <<: *potion
  summary: Resistance to Fire damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Fire Resistance
      steps: [{effect: Fire Resistance, modifiers: *fire}]

Potion of Force Resistance:
  <<: *potion
  summary: Resistance to Force damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Force Resistance
      steps: [{effect: Force Resistance, modifiers: *force}]

Potion of Lightning Resistance:
  <<: *potion
  summary: Resistance to Lightning damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Lightning Resistance
      steps: [{effect: Lightning Resistance, modifiers: *lightning}]

Potion of Necrotic Resistance:
  <<: *potion
  summary: Resistance to Necrotic damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Necrotic Resistance
      steps: [{effect: Necrotic Resistance, modifiers: *necrotic}]

Potion of Poison Resistance:
  <<: *potion
  summary: Resistance to Poison damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Poison Resistance
      steps: [{effect: Poison Resistance, modifiers: *poison}]

Potion of Psychic Resistance:
  <<: *potion
  summary: Resistance to Psychic damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Psychic Resistance
      steps: [{effect: Psychic Resistance, modifiers: *psychic}]

Potion of Radiant Resistance:
  <<: *potion
  summary: Resistance to Radiant damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Radiant Resistance
      steps: [{effect: Radiant Resistance, modifiers: *radiant}]

Potion of Thunder Resistance:
  <<: *potion
  summary: Resistance to Thunder damage for an hour.
  actions:
    - <<: *drink
      name: Potion of Thunder Resistance
      steps: [{effect: Thunder Resistance, modifiers: *thunder}]
