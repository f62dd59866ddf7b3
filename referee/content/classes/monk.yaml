Monk:
  summary: A swift fighter who needs neither armour nor weapon.
  hit_die: 8
  proficiencies: [str, dex, simple, scimitar, shortsword, hand crossbow]
  choices:
    - pick: skills
      count: 2
      among: [acrobatics, insight, stealth, athletics, history, religion]
    - {pick: skills, among: &tools [artisan's tools, musical instruments], default: Flute}
  priorities: [dex, wis, con, str, int, cha]
  background: Soldier
  equipment:
    equipped: Spear
    carried: {Dagger: 5, Explorer's Pack: 1}
    tool: *tools
    gp: 11

  features:
    1:
      - name: Martial Arts
        summary: >-
          With no armour or Shield, and no weapons in hand but Monk weapons (Simple Melee, or Light
          Martial Melee): those and your Unarmed Strike can use Dexterity, also for Grapple and
          Shove, and can deal 1d6 (1d8 at level 5), and an Unarmed Strike can be a Bonus Action.
        ability: dex
        modifiers:
          - on: attack_ability
            when: &monk_attack
              me: &unhindered {armor: none, shield: false, only_monk_weapons: true}
              any: &monk_strikes
                - {attack: unarmed}
                - {attack: melee weapon, any: [{attack: simple}, {weapon_property: light}]}
          - {on: damage_die, add: 1d(6 + level // 5 * 2), when: *monk_attack}
          - {on: bonus_action, of: [Unarmed Strike, Grapple, Shove], when: {me: *unhindered}}
        actions:
          - name: Bonus Unarmed Strike
            label: Strike {target} as a Bonus Action
            cost: bonus
            kind: attack
            requires: {me: *unhindered}
            needs: no armour, no Shield and only Monk weapons
            range_ft: 5
            targets: {others: true}
            steps: [{strike: Unarmed Strike}]

      - name: Unarmored Defense
        summary: With no armour or Shield, your AC is 10 + Dexterity + Wisdom.
        modifiers:
          - {on: base_ac, at_least: 10 + dex + wis, when: &bare {me: {armor: none, shield: false}}}

    2:
      - name: Monk's Focus
        summary: >-
          A Focus Point for each level, all back after any rest. Dash and Disengage can be Bonus
          Actions. For a point, a Bonus Action is two Unarmed Strikes, or Disengage with Dodge, or
          Disengage with Dash and doubled jumps. Saves against your Focus are against your Wisdom.
        resources: {Focus Points: {uses: level, short_rest: all}}
        modifiers: [{on: bonus_action, of: [Dash, Disengage]}]
        actions:
          - name: Flurry of Blows
            cost: bonus
            kind: attack
            uses: Focus Points
            range_ft: 5
            targets: {count: 2, repeat: true, others: true}
            steps: [&blow {strike: Unarmed Strike, during: {name: Mid-Flurry, quiet: true}}]
          - name: Begin a Flurry
            summary: >-
              Flurry of Blows, with its two strikes taken one by one as Flurry Strike, so that you
              can move between them, Grapple or Shove.
            cost: bonus
            kind: attack
            uses: Focus Points
            menu_if: {in_a_fight: false}
            steps:
              - effect: Flurry
                count: 2
                until: turn_end
                quiet: true
                actions:
                  - name: Flurry Strike
                    cost: free
                    choices: [Damage, Grapple, Prone, Push]
                    default_choice: Damage
                    requires:
                      at_least: [count, 1]
                      not: {choice: Grapple, me: {free_hand: false}}
                    needs: >-
                      a strike left, a free hand to Grapple, and for all but Damage a target at most
                      one size larger
                    range_ft: 5
                    targets:
                      others: true
                      when: {any: [{choice: Damage}, {target: {sizes_larger_at_most: 1}}]}
                    steps:
                      - {recount: count - 1, to: me}
                      - {<<: *blow, when: {choice: Damage}}
                      - {as_action: Grapple, when: {choice: Grapple}}
                      - {as_action: Shove, when: {choice: [Prone, Push]}}
          - name: Patient Defense
            cost: bonus
            uses: Focus Points
            steps: [{as_action: Disengage}, {as_action: Dodge}]
          - name: Step of the Wind
            cost: bonus
            kind: dash
            uses: Focus Points
            steps: [{as_action: Disengage}, {as_action: Dash}]

      - name: Unarmored Movement
        summary: 10 ft more Speed, with no armour or Shield.
        modifiers: [{on: speed, add: 10, when: *bare}]

      - name: Uncanny Metabolism
        summary: >-
          Once a day, as you roll Initiative, regain all Focus Points and heal your Martial Arts die
          plus your level.
        actions:
          - name: Uncanny Metabolism
            cost: free
            per_day: 1
            trigger: {on: initiative}
            offer: {any: [{me: {hurt: true}}, {me: {short_of: Focus Points}}]}
            steps: [{regain: Focus Points, uses: level}, {heal: 1d(6 + level // 5 * 2) + level}]

    3:
      - name: Deflect Attacks
        summary: >-
          As a Reaction to a hit that deals Bludgeoning, Piercing or Slashing damage, take 1d10 +
          Dexterity + your level less. If none is left, a Focus Point turns it on a creature that
          you see within 5 ft (60 ft for a ranged attack), which makes a Dexterity save or takes two
          Martial Arts dice plus your Dexterity modifier, of the attack's type.
        ability: wis
        actions:
          - name: Deflect Attacks
            cost: reaction
            trigger:
              on: damage_incoming
              when: {attack: any, damage_type: [bludgeoning, piercing, slashing]}
            steps: [{reduce_damage: 1d10 + dex + level}, {note: deflected}]
          - name: Redirect Attack
            label: Redirect the attack at {target}
            cost: free
            uses: Focus Points
            trigger: {on: damage_incoming, when: {noted: deflected, at_least: [0, damage]}}
            needs: a creature within 5 ft, after a melee attack
            aim: foe
            range_ft: 60
            targets:
              sight: true
              others: true
              when: {any: [{attack: ranged}, {target: {within_ft: 5}}]}
            steps:
              - in_kind:
                  - {save: dex, on_fail: [{damage: 2d(6 + level // 5 * 2) + dex, type: choice}]}

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

      - name: Slow Fall
        summary: As a Reaction, take five times your level less damage from a fall.
        actions:
          - name: Slow Fall
            cost: reaction
            trigger: {on: damage_incoming, when: {cause: Falling}}
            steps: [{reduce_damage: 5 * level}]

    5:
      - name: Extra Attack
        summary: Your Attack action has two attacks.
        modifiers: [{on: attacks_per_action, at_least: 2}]

      - name: Stunning Strike
        summary: >-
          Once in a turn, spend a Focus Point on a hit with a Monk weapon or an Unarmed Strike. The
          target makes a Constitution save or is Stunned until your next turn. If it saves, its
          Speed is halved until then, and the next attack against it has Advantage.
        ability: wis
        actions:
          - name: Stunning Strike
            cost: free
            uses: Focus Points
            once_per_turn: true
            trigger: {on: after_hit, when: {any: *monk_strikes}}
            targets: {}
            steps:
              - save: con
                on_fail: [{condition: stunned, until: source_turn_start}]
                on_success:
                  - effect: Staggered
                    until: source_turn_start
                    modifiers: [{on: speed, multiply: 0.5}]
                  - effect: Off Guard
                    until: source_turn_start
                    modifiers: [{on: attacked, advantage: true, spend: true}]

  subclasses:
    Warrior of the Open Hand:
      summary: A master of throws and trips.
      features:
        3:
          - name: Open Hand Technique
            summary: >-
              Each hit of a Flurry can Addle the target (no Opportunity Attacks until its next
              turn), Push it up to 15 ft (Strength save) or Topple it (Dexterity save).
            ability: wis
            actions:
              - name: Open Hand Technique
                cost: free
                trigger: {on: after_hit, when: {me: {has: Mid-Flurry}}}
                targets: {}
                choices: [Topple, Push, Addle]
                amount: 15
                offer: {not: {choice: Topple, target: {condition: prone}}}
                steps:
                  - {when: {choice: Topple}, save: dex, on_fail: [{apply: Prone}]}
                  - {when: {choice: Push}, save: str, on_fail: [{push_ft: amount}]}
                  - when: {choice: Addle}
                    effect: Addled
                    until: holder_turn_start
                    modifiers: [{on: forbid, of: opportunity attack}]
