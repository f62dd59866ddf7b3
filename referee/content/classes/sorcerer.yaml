Sorcerer:
  summary: A born caster, who bends spells as they are cast.
  hit_die: 6
  proficiencies: [con, cha, simple]
  choices:
    - pick: skills
      count: 2
      among: [persuasion, deception, arcana, insight, intimidation, religion]
  priorities: [cha, con, dex, wis, int, str]
  background: Acolyte
  equipment:
    equipped: Spear
    carried: {Dagger: 2, Arcane Focus (Crystal): 1, Dungeoneer's Pack: 1}
    gp: 28
  spell_ability: cha
  slots: [[2], [3], [4, 2], [4, 3], [4, 3, 2]]

  features:
    1:
      - name: Spellcasting
        summary: Cast with Charisma. Each new level lets you swap one cantrip and one other spell.
        choices:
          - pick: spells
            lists: Sorcerer
            level: 0
            count: [4, 4, 4, 5, 5]
            default: [Fire Bolt, Shocking Grasp, Prestidigitation, Mage Hand, Message]
            change: {level_up: 1}
          - pick: spells
            lists: Sorcerer
            count: [2, 4, 6, 7, 9]
            default: [Burning Hands, Shield, Fireball, Scorching Ray, Magic Missile, Counterspell,
                      Misty Step, Detect Magic, Feather Fall]
            change: {level_up: 1}

      - name: Innate Sorcery
        summary: >-
          Twice a day, as a Bonus Action and for a minute, your Sorcerer spells have a DC 1 higher
          and Advantage on their attack rolls.
        actions:
          - name: Innate Sorcery
            cost: bonus
            per_day: 2
            duration: 1 minute
            menu_if: {not: {me: {has: Sorcery Unleashed}}}
            steps:
              - effect: Sorcery Unleashed
                quiet: true
                modifiers:
                  # Command is the one Draconic spell that is not on the Sorcerer list.
                  - {on: spell_dc, add: 1, when: {any: [{spell_list: Sorcerer}, {cause: Command}]}}
                  - on: attack
                    advantage: true
                    when: {any: [{attack: spell, spell_list: Sorcerer}, {me: {has: True Strike}}]}

    2:
      - name: Font of Magic
        summary: >-
          A Sorcery Point a day for each level. With no action, turn a slot into as many points as
          its level. As a Bonus Action, make a slot of level 1, 2 or 3 for 2, 3 or 5 points. It is
          gone after a Long Rest.
        resources: {Sorcery Points: {uses: level}}
        actions:
          - name: Convert Slot
            label: Turn a slot into Sorcery Points
            cost: free
            open_choice: a slot's level
            requires: {me: {short_of: Sorcery Points}}
            needs: a spent Sorcery Point
            menu_if: {me: {out_of: Sorcery Points}}
            steps: [{expend_slot: [{regain: Sorcery Points, uses: slot_level}]}]
          # The least level for each slot is also its price, so the points alone enforce it.
          - name: Create Level 1 Slot
            label: Create a level 1 slot
            <<: &creation {cost: bonus, uses: Sorcery Points, opens_options: true}
            spends: 2
            menu_if: {me: {out_of: slot 1}}
            steps: [{create_slot: 1}]
          - name: Create Level 2 Slot
            label: Create a level 2 slot
            <<: *creation
            spends: 3
            menu_if: {me: {out_of: slot 2}}
            steps: [{create_slot: 2}]
          - name: Create Level 3 Slot
            label: Create a level 3 slot
            <<: *creation
            spends: 5
            menu_if: {me: {out_of: slot 3}}
            steps: [{create_slot: 3}]

      - name: Metamagic
        summary: >-
          Two ways to change a spell, for Sorcery Points. A casting takes only one, besides
          Empowered and Seeking. Each new level lets you swap one.
        choices:
          - pick: option
            count: 2
            default: [Empowered Spell, Quickened Spell]
            change: {level_up: 1}
            options:
              - name: Careful Spell
                summary: >-
                  1 point. As many other creatures as your Charisma modifier (at least one) pass the
                  spell's save, and take no half damage.
                unsupported: [Sparing a creature from saves that come after the casting]
                actions:
                  - name: Careful Spell
                    <<: &metamagic {cost: free, modifies_spell: true, uses: Sorcery Points}
                    requires:
                      <<: &alone {using_at_most: 1}
                      casting_has: save
                      some_ally: {target: {caught: true}}
                    needs: a spell that makes an ally save, and no other Metamagic
                    steps: [{spare_allies: "max(cha, 1)"}]

              - name: Distant Spell
                summary: 1 point. Double a spell's range, or make a range of Touch 30 ft.
                actions:
                  - name: Distant Spell
                    <<: *metamagic
                    requires:
                      <<: *alone
                      casting_has: range
                      # These reach out, but their range is Self.
                      not: {cause: [Misty Step, True Strike, Vampiric Touch]}
                    needs: a spell whose range is not Self, and no other Metamagic
                modifiers:
                  - {on: range, multiply: 2, when: {using: Distant Spell, casting_has: range}}
                  # Doubled, this is the 30 ft.
                  - {on: range, at_least: 15, when: {using: Distant Spell, casting_has: touch}}

              - name: Empowered Spell
                summary: >-
                  1 point. Reroll as many of a spell's damage dice as your Charisma modifier (at
                  least one), and keep the new rolls.
                actions:
                  - name: Empowered Spell
                    label: Reroll the lowest damage dice with Empowered Spell
                    cost: free
                    uses: Sorcery Points
                    trigger: {on: damage_rolled, when: {spell: any, low_damage_dice: true}}
                    steps: [{reroll_damage_dice: "max(cha, 1)"}]

              - name: Extended Spell
                summary: >-
                  1 point. Double a duration of a minute or more, up to 24 hours, with Advantage on
                  saves to keep concentrating on the spell.
                actions:
                  - name: Extended Spell
                    <<: *metamagic
                    requires: {<<: *alone, casting_has: duration}
                    needs: a spell that lasts from a minute to under a day, and no other Metamagic
                modifiers:
                  - on: duration
                    multiply: 2
                    at_most: 86400
                    when: {using: Extended Spell, casting_has: duration}
                  - on: save
                    of: concentration
                    advantage: true
                    when: {me: {concentrating_using: Extended Spell}}

              - name: Heightened Spell
                summary: 2 points. One target has Disadvantage on its saves against the spell.
                actions:
                  - name: Heightened Spell
                    <<: *metamagic
                    spends: 2
                    requires: {<<: *alone, casting_has: save}
                    needs: a spell that forces a save, and no other Metamagic
                    steps: [{heighten: true}]
                modifiers:
                  - on: forces_save
                    disadvantage: true
                    when: {using: Heightened Spell, other: {heightened: true}}

              - name: Quickened Spell
                summary: >-
                  2 points. Cast as a Bonus Action a spell that takes an action. You can cast no
                  other spell of level 1 or higher in that turn, before it or after.
                actions:
                  - name: Quickened Spell
                    <<: *metamagic
                    spends: 2
                    requires: {<<: *alone, casting_has: action, me: {cast_levelled_spell: false}}
                    needs: >-
                      a spell that takes an action, no levelled spell earlier in the turn, and no
                      other Metamagic
                    steps:
                      - when: {in_a_fight: true}
                        effect: Spell Quickened
                        until: turn_end
                        quiet: true
                        modifiers: [{on: forbid, of: levelled spells}]
                modifiers: [{on: quickened, when: {using: Quickened Spell}}]

              - name: Seeking Spell
                summary: 1 point. Reroll the d20 of a spell's attack that misses, and keep it.
                actions:
                  - name: Seeking Spell
                    cost: free
                    uses: Sorcery Points
                    trigger:
                      on: test_failing
                      when: {roll: attack, any: [{attack: spell}, {me: {has: True Strike}}]}
                    steps: [{reroll_d20: true}]

              - name: Subtle Spell
                summary: 1 point. Cast with no components, but for Materials that have a cost.
                actions:
                  - name: Subtle Spell
                    <<: *metamagic
                    requires: *alone
                    needs: no other Metamagic
                modifiers: [{on: no_components, when: {using: Subtle Spell}}]

              - name: Transmuted Spell
                summary: >-
                  1 point. A spell's Acid, Cold, Fire, Lightning, Poison or Thunder damage becomes
                  another of those types.
                actions:
                  - name: Transmuted Spell (acid)
                    <<: *metamagic
                    requires: {<<: *alone, spell_deals: [cold, fire, lightning, poison, thunder]}
                    needs: &elemental another elemental damage type, and no other Metamagic
                  - name: Transmuted Spell (cold)
                    <<: *metamagic
                    requires: {<<: *alone, spell_deals: [acid, fire, lightning, poison, thunder]}
                    needs: *elemental
                  - name: Transmuted Spell (fire)
                    <<: *metamagic
                    requires: {<<: *alone, spell_deals: [acid, cold, lightning, poison, thunder]}
                    needs: *elemental
                  - name: Transmuted Spell (lightning)
                    <<: *metamagic
                    requires: {<<: *alone, spell_deals: [acid, cold, fire, poison, thunder]}
                    needs: *elemental
                  - name: Transmuted Spell (poison)
                    <<: *metamagic
                    requires: {<<: *alone, spell_deals: [acid, cold, fire, lightning, thunder]}
                    needs: *elemental
                  - name: Transmuted Spell (thunder)
                    <<: *metamagic
                    requires: {<<: *alone, spell_deals: [acid, cold, fire, lightning, poison]}
                    needs: *elemental
                triggers:
                  - on: damage_rolled
                    when: {using: Transmuted Spell (acid)}
                    steps:
                      - retype_damage: acid
                        of: &elements [acid, cold, fire, lightning, poison, thunder]
                  - on: damage_rolled
                    when: {using: Transmuted Spell (cold)}
                    steps: [{retype_damage: cold, of: *elements}]
                  - on: damage_rolled
                    when: {using: Transmuted Spell (fire)}
                    steps: [{retype_damage: fire, of: *elements}]
                  - on: damage_rolled
                    when: {using: Transmuted Spell (lightning)}
                    steps: [{retype_damage: lightning, of: *elements}]
                  - on: damage_rolled
                    when: {using: Transmuted Spell (poison)}
                    steps: [{retype_damage: poison, of: *elements}]
                  - on: damage_rolled
                    when: {using: Transmuted Spell (thunder)}
                    steps: [{retype_damage: thunder, of: *elements}]

              - name: Twinned Spell
                summary: >-
                  1 point. A spell that gains a target from a higher slot is cast as if one level
                  higher.
                actions:
                  - name: Twinned Spell
                    <<: *metamagic
                    requires: {<<: *alone, casting_has: more targets}
                    needs: a spell that gains a target from a higher slot, and no other Metamagic
                modifiers:
                  - {on: targets, add: 1, when: {using: Twinned Spell, casting_has: more targets}}

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Sorcerous Restoration
        summary: Once a day, as a Short Rest ends, regain a Sorcery Point for every two levels.
        actions:
          - name: Sorcerous Restoration
            cost: free
            per_day: 1
            trigger: {on: short_rest, when: {me: {short_of: Sorcery Points}}}
            steps: [{regain: Sorcery Points, uses: level // 2}]

  subclasses:
    Draconic Sorcery:
      summary: A sorcerer with a dragon's gift.
      features:
        3:
          - name: Draconic Resilience
            summary: One more Hit Point a level. Without armour, AC is 10 + Dexterity + Charisma.
            hp_per_level: 1
            modifiers: [{on: base_ac, at_least: 10 + dex + cha, when: {me: {armor: none}}}]

          - name: Draconic Spells
            summary: A dragon's spells, which are always prepared.
            always_prepared:
              3: [Alter Self, Chromatic Orb, Command, Dragon's Breath]
              5: [Fear, Fly]
