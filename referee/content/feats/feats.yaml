Alert:
  category: origin
  summary: >-
    Add your Proficiency Bonus to Initiative. Once it is rolled, you may trade totals with a willing
    ally, if neither of you is Incapacitated.
  modifiers: [{on: check, of: initiative, add: pb}]
  actions:
    - name: Initiative Swap
      label: Swap Initiative with {target}
      cost: free
      trigger: {on: initiative, when: {me: {alert: true}}}
      needs: an ally who is not Incapacitated
      targets: {others: true, willing: true, when: {target: {alert: true}}}
      steps: [{swap_initiative: true}]

Magic Initiate (Cleric): &initiate
  category: origin
  summary: >-
    Two cantrips and a level 1 spell from one class's list, cast with the mental ability that you
    choose. The spell is always prepared, and free once a day. Swap one of them at each new level.
  free_casts: 1
  choices:
    - {pick: ability}
    - &cantrips
      pick: own spells
      lists: Cleric
      level: 0
      count: 2
      default: [Guidance, Sacred Flame, Thaumaturgy, Light, Mending, Spare the Dying, Resistance]
      change: {level_up: 1}
    - &spell
      pick: own spells
      lists: Cleric
      level: 1
      default: [Healing Word, Bless, Shield of Faith, Command, Bane, Detect Magic]
      change: {level_up: 1}

Magic Initiate (Druid):
  <<: *initiate
  choices:
    - {pick: ability}
    - {<<: *cantrips, lists: Druid, default: [Guidance, Starry Wisp, Druidcraft, Mending]}
    - {<<: *spell, lists: Druid, default: [Healing Word, Faerie Fire, Longstrider]}

Magic Initiate (Wizard):
  <<: *initiate
  choices:
    - {pick: ability}
    - <<: *cantrips
      lists: Wizard
      default: [Ray of Frost, Mage Hand, Mending, Message, Minor Illusion, Prestidigitation]
    - {<<: *spell, lists: Wizard, default: [Shield, False Life, Feather Fall, Longstrider]}

Savage Attacker:
  category: origin
  summary: Once in a turn, roll a weapon's damage dice twice on a hit and keep the better roll.
  modifiers: [{on: damage_twice, once_per_turn: true, when: {attack: weapon}}]

Skilled:
  category: origin
  summary: Proficiency in any three skills or tools. It can be taken again.
  repeatable: true
  choices:
    - pick: skills
      count: 3
      default: [perception, insight, stealth, survival, persuasion, investigation, athletics]

Ability Score Improvement:
  category: general
  summary: Raise one score by 2, or two scores by 1, up to 20. It can be taken again.
  prerequisite: {level: 4}
  repeatable: true
  increase: {points: 2, among: [str, dex, con, int, wis, cha]}

Grappler:
  category: general
  summary: >-
    Raise Strength or Dexterity by 1. Once in a turn, an Unarmed Strike of your Attack action can
    both deal its damage and grapple. You have Advantage on attacks against those you grapple, and
    drag one of your size or smaller at no extra cost.
  prerequisite: {level: 4, any_score: {str: 13, dex: 13}}
  increase: {points: 1, among: [str, dex]}
  modifiers:
    - {on: attack, advantage: true, when: {other: {grappled_by: me}}}
    - {on: drags_freely, when: {other: {sizes_larger_at_most: 0}}}
  actions:
    - name: Punch and Grab
      label: Grapple {target} too
      cost: free
      once_per_turn: true
      trigger:
        on: after_hit
        when:
          attack: unarmed
          any: {attack: attack action}
          me: {free_hand: true}
          other: {sizes_larger_at_most: 1, within_ft: 5}
          not: {other: {grappled_by: me}}
      targets: {}
      steps:
        - {save: [str, dex], dc: unarmed_dc, on_fail: [{grapple: unarmed_dc, holds: 2, tags: hand}]}

Archery:
  category: fighting style
  summary: +2 to attack rolls with Ranged weapons.
  prerequisite: &style {features: Fighting Style}
  modifiers: [{on: attack, add: 2, when: {attack: ranged weapon}}]

Defense:
  category: fighting style
  summary: +1 AC in armour.
  prerequisite: *style
  modifiers: [{on: ac, add: 1, when: {me: {armor: [light, medium, heavy]}}}]

Great Weapon Fighting:
  category: fighting style
  summary: >-
    With a Two-Handed or Versatile Melee weapon in both hands, each damage die shows at least 3.
  prerequisite: *style
  modifiers:
    - on: damage_die_floor
      at_least: 3
      when:
        attack: melee weapon
        not: {attack: ranged}
        any: [{weapon_property: two-handed}, {versatile: true, me: {free_hand: true}}]

Two-Weapon Fighting:
  category: fighting style
  summary: The extra attack of the Light property adds your ability modifier to its damage.
  prerequisite: *style
  modifiers: [{on: extra_attack_modifier}]
