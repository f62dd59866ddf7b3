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
