Rogue:
  summary: An expert who strikes where the foe is not looking, and slips away.
  hit_die: 8
  proficiencies:
    [dex, int, simple, rapier, scimitar, shortsword, whip, hand crossbow, light, thieves' tools]
  choices:
    - pick: skills
      count: 4
      among: [stealth, perception, acrobatics, investigation, deception, sleight of hand, insight,
              persuasion, athletics, intimidation]
  priorities: [dex, con, int, wis, cha, str]
  background: Criminal
  equipment:
    equipped: [Leather Armor, Shortsword]
    carried: {Dagger: 2, Shortbow: 1, Arrows: 20, Quiver: 1, Thieves' Tools: 1, Burglar's Pack: 1}
    gp: 8

  features:
    1:
      - name: Expertise
        summary: Expertise in two of your skills.
        choices: [{pick: expertise, count: 2, default: [stealth, sleight of hand, perception]}]

      - name: Sneak Attack
        summary: >-
          Once in a turn, a hit with a Finesse or Ranged weapon deals 1d6 more for every two levels,
          rounded up. It needs Advantage, or else no Disadvantage and an ally within 5 ft of the
          target who is not Incapacitated.
        triggers:
          - on: hit
            once_per_turn: true
            when:
              any: [{weapon_property: finesse}, {attack: ranged weapon}]
              disadvantage: false
              not: {advantage: false, other: {beside_my_ally: false}}
            steps: [{damage: ((level + 1) // 2)d6, to: other}, {note: Sneak Attack}]

      - name: Thieves' Cant
        summary: You know the jargon of thieves, and one more language.

      - name: Weapon Mastery
        summary: Use the mastery of two kinds of weapon, chosen anew after any Long Rest.
        choices:
          - {pick: masteries, count: 2, default: [Shortsword, Shortbow], change: {long_rest: all}}

    2:
      - name: Cunning Action
        summary: Dash, Disengage or Hide as a Bonus Action.
        modifiers: [{on: bonus_action, of: [Dash, Disengage, Hide]}]

    3:
      - name: Steady Aim
        summary: >-
          As a Bonus Action before you have moved, gain Advantage on this turn's next attack roll.
          Your Speed is then 0 for the turn.
        actions:
          - name: Steady Aim
            label: Stand still and aim
            cost: bonus
            requires: {has_moved: false}
            needs: its user not to have moved this turn
            steps:
              - stay_put: true
              - effect: Aiming
                quiet: true
                until: turn_end
                modifiers: [{on: attack, advantage: true, spend: true}]

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Cunning Strike
        summary: >-
          Give up one Sneak Attack die for an effect that follows the damage, with saves against
          your Dexterity. Poison, if you carry a Poisoner's Kit: a Constitution save or Poisoned for
          1 minute, with a new save as each of its turns ends. Trip: a Large or smaller target makes
          a Dexterity save or falls Prone. Withdraw: move half your Speed, provoking nothing.
        ability: dex
        actions:
          - name: Cunning Strike
            cost: free
            trigger: {on: hit, when: {noted: Sneak Attack}}
            choices: [Trip, Poison, Withdraw]
            requires:
              any:
                - {choice: Trip, other: {size_at_most: large}}
                - {choice: Poison, me: {has: Poisoner's Kit}}
                - {choice: Withdraw, me: {own_turn: true}}
            needs: >-
              a Large or smaller target to Trip, a Poisoner's Kit to Poison, or its user's own turn
              to Withdraw
            offer: {not: {choice: Trip, other: {condition: prone}}}
            steps:
              - forgo_d: 6
              - {when: {choice: Trip}, note: Trip}
              - {when: {choice: Poison}, note: Poison}
              - {when: {choice: Withdraw}, note: Withdraw}
        triggers:
          - on: after_hit
            steps:
              - {when: {noted: Trip}, save: dex, to: other, on_fail: [{apply: Prone}]}
              - when: {noted: Poison}
                save: con
                to: other
                on_fail: [{condition: poisoned, lasts: 1 minute, repeat_save: turn_end}]
              - {when: {noted: Withdraw}, safe_movement_ft: speed // 2}

      - name: Uncanny Dodge
        summary: As a Reaction, halve the damage of a hit from an attacker that you can see.
        actions:
          - name: Uncanny Dodge
            cost: reaction
            trigger: {on: damage_incoming, when: {attack: any, other: {seen: true}}}
            steps: [{reduce_damage: half}]

  subclasses:
    Thief:
      summary: A burglar with quick hands and a head for heights.
      features:
        3:
          - name: Fast Hands
            summary: >-
              A Bonus Action is enough to work a lock, a pocket or a trap with Sleight of Hand, to
              Utilize an object, or to activate a magic item.
            modifiers: [{on: bonus_action, of: [utilize, magic item]}]

          - name: Second-Story Work
            summary: A Climb Speed equal to your Speed. Dexterity can set how far you jump.
            modifiers: [{on: base_speed, of: climb, at_least: own_speed}]
