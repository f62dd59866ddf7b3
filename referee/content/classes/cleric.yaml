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

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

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
