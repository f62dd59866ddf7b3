Cleric:
  summary: A priest who prepares any spells of the Cleric list each day.
  hit_die: 8
  proficiencies: [wis, cha, simple, light, medium, shield]
  choices: [{pick: skills, count: 2, among: [medicine, persuasion, insight, religion, history]}]
  priorities: [wis, con, str, dex, cha, int]
  background: Acolyte
  equipment:
    equipped: [Chain Shirt, Shield, Mace]
    carried: {Holy Symbol: 1, Priest's Pack: 1}
    gp: 7
  spell_ability: wis
  slots: [[2], [3], [4, 2], [4, 3], [4, 3, 2]]

  features:
    1:
      - name: Spellcasting
        summary: >-
          Cast with Wisdom. After a Long Rest, prepare any Cleric spells. Each new level lets you
          swap one cantrip.
        choices:
          - pick: spells
            lists: Cleric
            level: 0
            count: [3, 3, 3, 4, 4]
            default: [Sacred Flame, Guidance, Spare the Dying, Mending]
            change: {level_up: 1}
          - pick: spells
            lists: Cleric
            count: [4, 5, 6, 7, 9]
            default: [Healing Word, Guiding Bolt, Spirit Guardians, Spiritual Weapon, Bless,
                      Cure Wounds, Hold Person, Inflict Wounds, Prayer of Healing, Detect Magic,
                      Augury]
            change: {long_rest: all}

      - name: Divine Order
        summary: Be a Protector or a Thaumaturge.
        choices:
          - pick: option
            options:
              - name: Protector
                summary: Training with Martial weapons and Heavy armour.
                proficiencies: [martial, heavy]
              - name: Thaumaturge
                summary: One more cantrip. Add your Wisdom (at least 1) to Arcana and Religion.
                choices: [{pick: spells, lists: Cleric, level: 0, change: {level_up: 1}}]
                modifiers:
                  - {on: check, of: [arcana, religion], add: "max(wis, 1)", when: {roll: int}}

    2:
      - name: Channel Divinity
        summary: >-
          Two uses, each a Magic action; a Short Rest restores one. Divine Spark heals another
          creature that you see within 30 ft by 1d8 + Wisdom, or deals it that much Radiant or
          Necrotic damage (half on a Constitution save). Turn Undead: those you choose within 30 ft
          make a Wisdom save or are Frightened and Incapacitated, and run from you, for a minute or
          until they take damage or you are Incapacitated.
        resources: {Channel Divinity: {uses: 2, short_rest: 1}}
        actions:
          - name: Divine Spark (heal)
            label: Heal {target} with Divine Spark
            <<: &channelled {kind: magic, magical: true, uses: Channel Divinity}
            range_ft: 30
            targets: {sight: true, others: true}
            offer: {target: {hurt: true}}
            steps: [{heal: 1d8 + wis}]
          - name: Divine Spark (harm)
            label: Sear {target} with Divine Spark
            <<: *channelled
            range_ft: 30
            targets: {sight: true, others: true}
            choices: [radiant, necrotic]
            default_choice: radiant
            steps: [{save: con, half: true, on_fail: [{damage: 1d8 + wis, type: choice}]}]
          - name: Turn Undead
            <<: *channelled
            area: {shape: emanation, size_ft: 30, affects: chosen}
            targets: {when: {target: {type: undead}}}
            steps:
              - save: wis
                on_fail:
                  - {damage: "(max(wis, 1))d8", type: radiant, when: {me: {has: Sear Undead}}}
                  - condition: [frightened, incapacitated]
                    lasts: 1 minute
                    ends_on: damaged
                    only_while: {source: {alert: true}}
                    triggers: [{on: about_to_act, steps: [{run_from: source}, {mark: turn over}]}]

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Sear Undead
        summary: >-
          Each Undead that fails its save against Turn Undead also takes Radiant damage, a d8 for
          each point of your Wisdom modifier (at least one). That damage does not end the turning.

  subclasses:
    Life Domain:
      summary: A healer.
      features:
        3:
          - name: Life Domain Spells
            summary: Healing spells that are always prepared.
            always_prepared:
              3: [Aid, Bless, Cure Wounds, Lesser Restoration]
              5: [Mass Healing Word, Revivify]

          - name: Disciple of Life
            summary: As you cast it with a slot, a spell heals each creature 2 + that level more.
            modifiers: [{on: healing, add: 2 + cast_level, when: {with_slot: true}}]

          - name: Preserve Life
            summary: >-
              Spend a Channel Divinity and a Magic action to share five Hit Points for each of your
              levels among Bloodied creatures within 30 ft. None rises above half its maximum.
            actions:
              - name: Preserve Life
                <<: *channelled
                range_ft: 30
                targets: {count: 5 * level, when: {target: {bloodied: true}}}
                needs: a Bloodied creature
                offer: {target: {hp_at_most: target.max_hp // 2 - 1}}
                steps: [{heal_to_half: 5 * level}]
