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
