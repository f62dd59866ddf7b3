# A potion is drunk, or given to a creature within 5 ft, as a Bonus Action.

Potion of Healing:
  <<: &potion {weight_lb: 0.5, consumable: true}
  summary: Restores 2d4 + 2 Hit Points.
  rarity: common
  cost_cp: 5000
  actions:
    - &heal
      <<: &drink {cost: bonus, range_ft: 5, targets: {}}
      name: Potion of Healing
      offer: {target: {hurt: true}}
      steps: [{heal: 2d4 + 2}]

Potion of Greater Healing:
  <<: &uncommon {<<: *potion, rarity: uncommon, cost_cp: 20000}
  summary: Restores 4d4 + 4 Hit Points.
  actions: [{<<: *heal, name: Potion of Greater Healing, steps: [{heal: 4d4 + 4}]}]

Potion of Superior Healing:
  <<: &rare {<<: *potion, rarity: rare, cost_cp: 200000}
  summary: Restores 8d4 + 8 Hit Points.
  actions: [{<<: *heal, name: Potion of Superior Healing, steps: [{heal: 8d4 + 8}]}]

Potion of Supreme Healing:
  <<: &very_rare {<<: *potion, rarity: very rare, cost_cp: 2000000}
  summary: Restores 10d4 + 20 Hit Points.
  actions: [{<<: *heal, name: Potion of Supreme Healing, steps: [{heal: 10d4 + 20}]}]

Elixir of Health:
  <<: *rare
  summary: Cures every contagion, and ends the Blinded, Deafened, Paralyzed and Poisoned conditions.
  actions:
    - <<: *drink
      name: Elixir of Health
      offer:
        any:
          - {target: {condition: [blinded, deafened, paralyzed, poisoned]}}
          - {target: {under_effect_tagged: contagion}}
      steps: [{end: contagion}, {cure: [blinded, deafened, paralyzed, poisoned]}]

Potion of Climbing:
  <<: *potion
  summary: For an hour, a Climb Speed as high as its Speed, and Advantage on Athletics to climb.
  rarity: common
  cost_cp: 5000
  actions:
    - <<: *drink
      name: Potion of Climbing
      steps:
        - effect: Climbing
          lasts: 1 hour
          modifiers:
            - {on: base_speed, of: climb, at_least: own_speed}
            - {on: check, of: climbing, advantage: true, when: {roll: athletics}}

Potion of Hill Giant Strength:
  <<: *uncommon
  summary: A Strength of at least 21 for an hour.
  actions:
    - <<: *drink
      name: Potion of Hill Giant Strength
      steps:
        - {effect: Giant Strength, lasts: 1 hour, modifiers: [{on: score, of: str, at_least: 21}]}

Potion of Heroism:
  <<: *rare
  summary: For an hour, 10 Temporary Hit Points, and 1d4 more on attack rolls and saves, as by Bless.
  actions:
    - <<: *drink
      name: Potion of Heroism
      steps:
        - {temp_hp: 10}
        - effect: Heroic Draught
          lasts: 1 hour
          modifiers: [{on: [attack, save], add: 1d4, when: {not: {me: {has: Bless}}}}]
          count: 10  # What is left of the Temporary Hit Points.
          triggers:
            - {on: damaged, steps: [{recount: "max(0, count - damage)"}]}
            - {on: effect_ends, when: {ran_out: true}, steps: [{take_back_temp_hp: count}]}

Potion of Invisibility:
  <<: *rare
  summary: Invisible for an hour, or until the drinker makes an attack roll, deals damage or casts.
  actions:
    - <<: *drink
      name: Potion of Invisibility
      steps: [{condition: invisible, lasts: 1 hour, ends_on: [attack_made, dealt_damage, cast]}]

Potion of Invulnerability:
  <<: *rare
  summary: Resistance to all damage for a minute.
  actions:
    - <<: *drink
      name: Potion of Invulnerability
      steps: [{effect: Invulnerability, lasts: 1 minute, modifiers: [{on: resistance}]}]

Potion of Poison:
  <<: *uncommon
  summary: >-
    It passes for a wholesome potion. The drinker takes 4d6 Poison damage, and is Poisoned for an
    hour on a failed DC 13 Constitution save.
  actions:
    - <<: *drink
      name: Potion of Poison
      aim: friend
      targets: {when: {any: [{target: {ally_of: me}}, {target: {alert: false}}]}}
      menu_if: {in_a_fight: false}
      steps:
        - {damage: 4d6, type: poison}
        - {save: con, dc: 13, on_fail: [{condition: poisoned, lasts: 1 hour}]}

Potion of Speed:
  <<: *very_rare
  summary: >-
    As Haste for a minute, with no Concentration and no lethargy: double Speed, +2 AC, Advantage on
    Dexterity saves, and one more action for a single attack, Dash, Disengage, Hide or Utilize.
  actions:
    - <<: *drink
      name: Potion of Speed
      offer: &unhasted {not: {target: {has: [Haste, Potion of Speed's Haste]}}}
      steps:
        - {extra_action: &hasted [one attack, dash, disengage, hide, utilize], when: *unhasted}
        - effect: Potion of Speed's Haste
          lasts: 1 minute
          modifiers:
            - {on: speed, multiply: 2, when: &alone {not: {me: {has: Haste}}}}
            - {on: ac, add: 2, when: *alone}
            - {on: save, of: dex, advantage: true}
          triggers:
            - {on: turn_start, when: *alone, once_per_turn: true, steps: [{extra_action: *hasted}]}

Potion of Vitality:
  <<: *very_rare
  summary: Ends all Exhaustion and the Poisoned condition. For 24 hours, Hit Dice heal their most.
  actions:
    - <<: *drink
      name: Potion of Vitality
      offer: {target: {condition: [exhaustion, poisoned]}}
      steps:
        - {exhaustion: -6}
        - {end: poisoned}
        - effect: Vitality
          lasts: 24 hours
          modifiers: [{on: healing_maximized, when: {cause: Hit Dice}}]

Antitoxin:
  summary: Drunk as a Bonus Action. For an hour, Advantage on saves to avoid or end being Poisoned.
  cost_cp: 5000
  consumable: true
  actions:
    - name: Antitoxin
      label: Drink antitoxin
      cost: bonus
      offer: {not: {me: {has: Fortified against Poison}}}
      steps:
        - effect: Fortified against Poison
          lasts: 1 hour
          modifiers: [{on: save, of: poisoned, advantage: true}]

Basic Poison:
  summary: >-
    As a Bonus Action it coats the weapon in hand, or its next three shots, for a minute. The
    Piercing or Slashing wound that delivers it deals 1d4 Poison damage more.
  cost_cp: 10000
  consumable: true
  actions:
    - name: Basic Poison
      label: Coat my weapon with poison
      cost: bonus
      steps: [{coat_weapon: [{damage: 1d4, type: poison}], lasts: 1 minute, shots: 3}]
