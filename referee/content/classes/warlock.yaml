Warlock:
  summary: A caster by bargain, whose few slots come back with any rest.
  hit_die: 8
  proficiencies: [wis, cha, simple, light]
  choices:
    - pick: skills
      count: 2
      among: [arcana, deception, intimidation, history, investigation, nature, religion]
  priorities: [cha, con, dex, wis, int, str]
  background: Acolyte
  equipment:
    equipped: [Leather Armor, Dagger]
    carried: {Sickle: 1, Dagger: 1, Arcane Focus (Orb): 1, Book: 1, Scholar's Pack: 1}
    gp: 15
  spell_ability: cha
  slots: [[1], [2], [0, 2], [0, 2], [0, 0, 2]]
  pact_magic: true

  features:
    1:
      - name: Pact Magic
        summary: >-
          Cast with Charisma. Your slots are all of one level, and any rest restores them. Each new
          level lets you swap one cantrip and one other spell.
        choices:
          - pick: spells
            lists: Warlock
            level: 0
            count: [2, 2, 2, 3, 3]
            default: [Eldritch Blast, Prestidigitation, Chill Touch]
            change: {level_up: 1}
          - pick: spells
            lists: Warlock
            count: [2, 3, 4, 5, 6]
            default: [Hex, Hellish Rebuke, Counterspell, Hold Person, Misty Step, Detect Magic]
            change: {level_up: 1}

      - name: Eldritch Invocations
        summary: >-
          One invocation, three from level 2 and five at level 5. Each new level lets you swap one
          that no other depends on.
        choices:
          - pick: option
            count: [1, 3, 3, 3, 5]
            default: [Agonizing Blast, Eldritch Mind, Devil's Sight, Repelling Blast,
                      Mask of Many Faces]
            change: {level_up: 1}
            options:
              - name: Agonizing Blast
                summary: Add your Charisma to the damage rolls of one Warlock cantrip.
                prerequisite: {level: 2}
                repeatable: true
                choices:
                  - &cantrip
                    pick: known spell
                    lists: Warlock
                    level: 0
                    steps: damage
                    default: Eldritch Blast
                modifiers: [{on: damage, add: cha, when: {cause_chosen: Agonizing Blast}}]

              - name: Armor of Shadows
                summary: Cast Mage Armor on yourself at will.
                spells: [{spell: Mage Armor, self_only: true}]

              - name: Ascendant Step
                summary: Cast Levitate on yourself at will.
                prerequisite: {level: 5}
                spells: [{spell: Levitate, self_only: true}]

              - name: Devil's Sight
                summary: See normally in Dim Light and in Darkness, magical or not, for 120 ft.
                prerequisite: {level: 2}
                modifiers: [{on: sees_in_darkness, at_least: 120}]

              - name: Eldritch Mind
                summary: Advantage on saves to keep concentrating.
                modifiers: [{on: save, of: concentration, advantage: true}]

              - name: Eldritch Smite
                summary: >-
                  Once in a turn, spend a slot on a hit with your pact weapon. It deals 1d8 Force
                  more, and 1d8 for each level of the slot, and can knock Prone a target up to Huge.
                prerequisite: {level: 5, features: Pact of the Blade}
                actions:
                  - name: Eldritch Smite
                    cost: free
                    once_per_turn: true
                    trigger: {on: hit, when: {with_weapon_of: Pact Weapon}}
                    targets: {}
                    aim: foe
                    choices: [prone, standing]
                    default_choice: prone
                    steps:
                      - expend_slot: [{damage: (1 + slot_level)d8, type: force}]
                      - {apply: Prone, when: {choice: prone, target: {size_at_most: huge}}}

              - name: Eldritch Spear
                summary: One damaging Warlock cantrip, of 10 ft or more, reaches 30 ft more a level.
                prerequisite: {level: 2}
                repeatable: true
                choices: [{<<: *cantrip, min_range_ft: 10}]
                modifiers: [{on: range, add: 30 * level, when: {cause_chosen: Eldritch Spear}}]

              - name: Fiendish Vigor
                summary: Cast False Life at will, with its dice at their highest.
                prerequisite: {level: 2}
                spells: [{spell: False Life}]
                modifiers: [{on: temp_hp_maximized, when: {cause: False Life, with_slot: false}}]

              - name: Gaze of Two Minds
                summary: >-
                  As a Bonus Action, touch a willing creature and share what it senses
                  through your next turn. A Bonus Action keeps that up, anywhere on the
                  plane. Within 60 ft of it, you can cast as if from its space.
                prerequisite: {level: 5}
                unsupported: [Casting from the other creature's space]
                actions:
                  - name: Gaze of Two Minds
                    cost: bonus
                    range_ft: 5
                    targets: {willing: true, others: true}
                    menu_if: {not: {me: {has: Shared Senses}}}
                    steps:
                      - {end_made: Shared Senses, to: me}
                      - effect: Shared Senses
                        to: me
                        about: target
                        until: holder_turn_end
                        modifiers: [{on: shares_senses}]
                        actions:
                          - {name: Keep Gazing, cost: bonus, steps: [{prolong: true}]}

              - name: Gift of the Depths
                summary: Breathe water, swim at your Speed, and cast Water Breathing once a day.
                prerequisite: {level: 5}
                modifiers: [{on: base_speed, of: swim, at_least: own_speed}]
                spells: [{spell: Water Breathing, per_day: 1}]

              - name: Investment of the Chain Master
                summary: >-
                  Your familiar flies or swims at 40 ft, uses your spell save DC, and can deal
                  Necrotic or Radiant in place of Bludgeoning, Piercing and Slashing. Your Bonus
                  Action makes it attack, and your Reaction gives it Resistance to damage.
                prerequisite: {level: 5, features: Pact of the Chain}
                choices:
                  - pick: option
                    change: {short_rest: 1, long_rest: 1}
                    options:
                      - {name: Aerial Familiar, summary: It flies.}
                      - {name: Aquatic Familiar, summary: It swims.}
                triggers:
                  - on: cast
                    when: {cause: Find Familiar}
                    steps:
                      - for_summoned: Find Familiar
                        each:
                          - effect: Invested
                            modifiers:
                              - {on: save_dc, at_least: spell_dc, at_most: spell_dc}
                              - on: base_speed
                                of: fly
                                at_least: 40
                                when: {not: &aquatic {source: {has: Aquatic Familiar}}}
                              - {on: base_speed, of: swim, at_least: 40, when: *aquatic}
                actions:
                  - name: Quick Attack
                    label: Command the familiar to attack {target}
                    cost: bonus
                    targets: {others: true}
                    menu_if: &served {me: {has_summoned: Find Familiar}}
                    steps: [{attack_by_summoned: Find Familiar}]
                  - name: Familiar's Damage
                    label: Choose the familiar's damage
                    cost: free
                    requires: *served
                    needs: a familiar
                    choices: [necrotic, radiant, normal]
                    steps:
                      - end_made: Eldritch Damage
                      - when: {not: {choice: normal}}
                        for_summoned: Find Familiar
                        each:
                          - effect: Eldritch Damage
                            quiet: true
                            triggers:
                              - on: damage_rolled
                                steps:
                                  - {retype_damage: choice, of: [bludgeoning, piercing, slashing]}
                  - name: Shield Familiar
                    cost: reaction
                    trigger: {on: sees_damage_incoming, when: {other: {my_summons: Find Familiar}}}
                    targets: {}
                    steps:
                      - effect: Shielded
                        quiet: true
                        ends_on: subjected
                        modifiers: [{on: resistance}]

              - name: Lessons of the First Ones
                summary: One Origin feat.
                prerequisite: {level: 2}
                repeatable: true
                choices: [{pick: feats, category: origin}]

              - name: Mask of Many Faces
                summary: Cast Disguise Self at will.
                prerequisite: {level: 2}
                spells: [{spell: Disguise Self}]

              - name: Master of Myriad Forms
                summary: Cast Alter Self at will.
                prerequisite: {level: 5}
                spells: [{spell: Alter Self}]

              - name: Misty Visions
                summary: Cast Silent Image at will.
                prerequisite: {level: 2}
                spells: [{spell: Silent Image}]

              - name: One with Shadows
                summary: In Dim Light or Darkness, cast Invisibility on yourself at will.
                prerequisite: {level: 5}
                spells:
                  - {spell: Invisibility, self_only: true, requires: {me: {in_shadow: true}}}

              - name: Otherworldly Leap
                summary: Cast Jump on yourself at will.
                prerequisite: {level: 2}
                spells: [{spell: Jump, self_only: true}]

              - name: Pact of the Blade
                summary: >-
                  As a Bonus Action, conjure a Melee weapon in your hand, or bond with a magic
                  weapon. You are proficient with it, can attack with Charisma, and can make it deal
                  Necrotic, Psychic or Radiant damage. The bond ends, and a conjured weapon with it,
                  if you make another, die, or stay over 5 ft from the weapon for a minute.
                unsupported: [Ending the bond after a minute away from the weapon]
                actions:
                  - name: Pact of the Blade
                    label: Conjure a pact weapon
                    cost: bonus
                    magical: true
                    open_choice: a weapon
                    opens_options: true
                    menu_if: {not: {me: {has: Pact Weapon}}}
                    steps:
                      - bond_weapon: Longsword
                        effect: Pact Weapon
                        ends_on: death
                        modifiers:
                          - {on: attack_ability, of: cha, when: {with_that_item: true}}
                          - on: attack
                            add: pb
                            when: {with_that_item: true, weapon_trained: false}
                        triggers: [{on: effect_ends, steps: [{dispel_conjured_weapon: true}]}]
                        actions:
                          - name: Pact Damage
                            label: Choose the pact weapon's damage
                            cost: free
                            choices: [radiant, necrotic, psychic, normal]
                            steps:
                              - end_made: Pact Damage
                              - when: {not: {choice: normal}}
                                effect: Pact Damage
                                quiet: true
                                modifiers: [{on: damage_type, when: {with_weapon_of: Pact Weapon}}]

              - name: Pact of the Chain
                summary: >-
                  Cast Find Familiar at will as a Magic action, with seven more forms to choose
                  from. Give up one attack of your Attack action, and it attacks with its Reaction.
                spells:
                  - spell: Find Familiar
                    cost: action
                    more_choices: [Imp, Pseudodragon, Quasit, Skeleton, Sphinx of Wonder, Sprite,
                                   Venomous Snake]
                actions:
                  - name: Familiar's Attack
                    label: Let the familiar attack {target}
                    cost: attack
                    kind: attack
                    targets: {others: true}
                    menu_if: *served
                    steps: [{attack_by_summoned: Find Familiar, reaction: true}]

              - name: Pact of the Tome
                summary: >-
                  After any rest, conjure a book with three cantrips and two level 1 rituals from
                  any list. While you carry it, they are prepared Warlock spells.
                choices:
                  - pick: own spells
                    level: 0
                    count: 3
                    default: [Shillelagh, Spare the Dying, Mending]
                    change: &rewritten {short_rest: all, long_rest: all}
                  - pick: own spells
                    level: 1
                    ritual: true
                    count: 2
                    default: [Alarm, Comprehend Languages]
                    change: *rewritten

              - name: Repelling Blast
                summary: >-
                  A hit with one Warlock cantrip can push a creature up to Large 10 ft from you.
                prerequisite: {level: 2}
                repeatable: true
                choices: [{<<: *cantrip, steps: [attack, damage]}]
                actions:
                  - name: Repelling Blast
                    label: Push {target} away
                    cost: free
                    trigger:
                      on: after_hit
                      when: {cause_chosen: Repelling Blast, other: {size_at_most: large}}
                    targets: {}
                    amount: 10
                    steps: [{push_ft: amount}]

              - name: Thirsting Blade
                summary: Your Attack action has two attacks, if both are with your pact weapon.
                prerequisite: {level: 5, features: Pact of the Blade}
                modifiers:
                  - {on: attacks_per_action, at_least: 2, when: {attacks_only_with: Pact Weapon}}

    2:
      - name: Magical Cunning
        summary: Once a day, a rite of a minute restores one of your two slots.
        actions:
          - name: Magical Cunning
            takes: 1 minute
            per_day: 1
            # That is the level of a slot, so it recovers just one.
            steps: [{recover_slots: (level + 1) // 2}]

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

  subclasses:
    Fiend Patron:
      summary: A warlock in a fiend's debt.
      features:
        3:
          - name: Fiend Spells
            summary: Spells of fire and compulsion, which are always prepared.
            always_prepared:
              3: [Burning Hands, Command, Scorching Ray, Suggestion]
              5: [Fireball, Stinking Cloud]

          - name: Dark One's Blessing
            summary: >-
              When you bring an enemy to 0 Hit Points, or another does so within 10 ft of you, gain
              your Charisma modifier plus your level in Temporary Hit Points (at least 1).
            triggers:
              - on: felled
                when: {not: &friend {other: {ally_of: me}}}
                steps: &blessing [{temp_hp: "max(cha + level, 1)"}]
              - {on: sees_felled, when: {other: {within_ft: 10}, not: *friend}, steps: *blessing}
