Bard:
  summary: A performer whose words hearten friends and unsettle foes.
  hit_die: 8
  proficiencies: [dex, cha, simple, light]
  choices:
    - {pick: skills, count: 3, among: skills, default: [persuasion, performance, perception]}
    - {pick: skills, count: 3, among: musical instruments, default: [Lute, Flute, Drum]}
  priorities: [cha, dex, con, wis, int, str]
  background: Acolyte
  equipment:
    equipped: [Leather Armor, Dagger]
    carried: {Dagger: 1, Entertainer's Pack: 1}
    tool: musical instruments
    gp: 19
  spell_ability: cha
  slots: [[2], [3], [4, 2], [4, 3], [4, 3, 2]]

  features:
    1:
      - name: Spellcasting
        summary: Cast with Charisma. Each new level lets you swap one cantrip and one other spell.
        choices:
          - pick: spells
            lists: Bard
            level: 0
            count: [2, 2, 2, 3, 3]
            default: [Vicious Mockery, Starry Wisp, Mage Hand]
            change: {level_up: 1}
          - pick: spells
            lists: Bard
            count: [4, 5, 6, 7, 9]
            default: [Healing Word, Dissonant Whispers, Hypnotic Pattern, Shatter, Hold Person,
                      Thunderwave, Mass Healing Word, Faerie Fire, Detect Magic]
            change: {level_up: 1}

    2:
      - name: Expertise
        summary: Expertise in two of your skills.
        choices: [{pick: expertise, count: 2, default: [persuasion, performance]}]

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

  subclasses:
    College of Lore:
      summary: A collector of knowledge, with a sharp tongue.
      features:
        3:
          - name: Bonus Proficiencies
            summary: Three more skills.
            choices: [{pick: skills, count: 3, among: skills, default: [arcana, history, deception]}]
