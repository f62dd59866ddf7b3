Paladin:
  summary: A sworn warrior who heals with a touch and smites with holy power.
  hit_die: 10
  proficiencies: [wis, cha, simple, martial, light, medium, heavy, shield]
  choices:
    - pick: skills
      count: 2
      among: [persuasion, insight, athletics, intimidation, medicine, religion]
  priorities: [str, cha, con, wis, dex, int]
  background: Soldier
  equipment:
    equipped: [Chain Mail, Shield, Longsword]
    carried: {Javelin: 6, Holy Symbol: 1, Priest's Pack: 1}
    gp: 9
  spell_ability: cha
  slots: [[2], [2], [3], [3], [4, 2]]

  features:
    1:
      - name: Spellcasting
        summary: Cast with Charisma. After a Long Rest, swap one prepared spell.
        choices:
          - pick: spells
            lists: Paladin
            count: [2, 3, 4, 5, 6]
            default: [Cure Wounds, Searing Smite, Bless, Lesser Restoration, Divine Favor,
                      Detect Magic]
            change: {long_rest: 1}

      - name: Lay On Hands
        summary: >-
          A daily pool of five Hit Points for each level. As a Bonus Action, touch a creature and
          heal it from the pool. For 5 more, which heal nothing, it is no longer Poisoned.
        resources: {Lay On Hands: {uses: 5 * level}}
        actions:
          - name: Lay On Hands
            <<: &touch {cost: bonus, uses: Lay On Hands, range_ft: 5, amount: uses_left}
            spends: 0
            requires: {not: {me: {out_of: Lay On Hands}}}
            needs: Hit Points left in its pool
            targets: {}
            offer: {target: {hurt: true}}
            steps: [{heal_from: Lay On Hands}]
          - name: Lay On Hands (cure)
            label: Lay hands on {target} to end Poisoned
            <<: *touch
            spends: 5
            needs: a Poisoned creature
            targets: {when: {target: {condition: poisoned}}}
            choices: [no healing, and heal]
            default_choice: no healing
            offer: {any: [{choice: no healing}, {target: {hurt: true}}]}
            steps: [{end: poisoned}, {heal_from: Lay On Hands, when: {choice: and heal}}]

      - name: Weapon Mastery
        summary: Use the mastery of two kinds of weapon, which a Long Rest lets you change.
        choices:
          - {pick: masteries, count: 2, default: [Longsword, Javelin], change: {long_rest: all}}

    2:
      - name: Fighting Style
        summary: One Fighting Style feat, or Blessed Warrior.
        choices:
          - pick: feats
            category: fighting style
            default: Defense
            options:
              - name: Blessed Warrior
                summary: Two Cleric cantrips, cast with Charisma. Each new level lets you swap one.
                choices:
                  - pick: own spells
                    lists: Cleric
                    level: 0
                    count: 2
                    default: [Guidance, Sacred Flame]
                    change: {level_up: 1}

      - name: Paladin's Smite
        summary: Divine Smite is always prepared, and once a day it needs no slot.
        always_prepared: {2: Divine Smite}
        free_casts: 1

    3:
      - name: Channel Divinity
        summary: >-
          Two uses; a Short Rest restores one. Divine Sense is a Bonus Action: for 10 minutes, or
          until you are Incapacitated, you know the place and type of each Celestial, Fiend and
          Undead within 60 ft, and sense what is consecrated or desecrated there.
        resources: {Channel Divinity: {uses: 2, short_rest: 1}}
        actions:
          - name: Divine Sense
            cost: bonus
            uses: Channel Divinity
            magical: true
            duration: 10 minutes
            menu_if: {some_enemy: {target: {has: Hidden}}, not: {me: {has: Divine Sense}}}
            steps:
              - effect: Divine Sense
                only_while: {me: {alert: true}}
                modifiers:
                  - {on: locates, when: {other: {type: [celestial, fiend, undead], within_ft: 60}}}

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Extra Attack
        summary: Your Attack action has two attacks.
        modifiers: [{on: attacks_per_action, at_least: 2}]

      - name: Faithful Steed
        summary: Find Steed is always prepared, and once a day it needs no slot.
        always_prepared: {5: Find Steed}
        free_casts: 1

  subclasses:
    Oath of Devotion:
      summary: A knight of honesty and justice.
      features:
        3:
          - name: Oath of Devotion Spells
            summary: Protective spells that are always prepared.
            always_prepared:
              3: [Protection from Evil and Good, Shield of Faith]
              5: [Aid, Zone of Truth]

          - name: Sacred Weapon
            summary: >-
              As you take the Attack action, spend a Channel Divinity on a Melee weapon in hand. For
              10 minutes, while you carry it, it adds your Charisma (at least 1) to attack rolls,
              can deal Radiant damage, and sheds Bright Light for 20 ft and Dim Light for 20 more.
            actions:
              - name: Sacred Weapon
                cost: free
                uses: Channel Divinity
                magical: true
                duration: 10 minutes
                trigger:
                  on: attacking
                  when: {attack: attack action, any: [{attack: melee weapon}]}
                offer: {attack: melee, not: {with_weapon_of: Imbued Weapon}}
                steps:
                  - end_made: Imbued Weapon
                  - on_weapon_in_use: true
                    effect: Imbued Weapon
                    quiet: true
                    only_while: {me: {carries_that_item: true}}
                    modifiers: [{on: attack, add: "max(cha, 1)", when: {with_that_item: true}}]
                    zones:
                      - {area: {shape: emanation, size_ft: 20}, light: bright}
                      - {area: {shape: emanation, size_ft: 40}, light: dim}
                    actions:
                      - name: Sacred Damage
                        label: Choose the Sacred Weapon's damage
                        cost: free
                        choices: [radiant, normal]
                        offer:
                          any:
                            - {choice: normal, me: {has: Sacred Damage}}
                            - {choice: radiant, not: {me: {has: Sacred Damage}}}
                        steps:
                          - end_made: Sacred Damage
                          - when: {choice: radiant}
                            effect: Sacred Damage
                            quiet: true
                            only_while: {me: {has: Imbued Weapon}}
                            modifiers: [{on: damage_type, when: {with_weapon_of: Imbued Weapon}}]
                      - name: End Sacred Weapon
                        label: End the Sacred Weapon
                        cost: free
                        steps: [{end_made: Imbued Weapon}]
