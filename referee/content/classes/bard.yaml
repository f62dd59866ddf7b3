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

      - name: Bardic Inspiration
        summary: >-
          As a Bonus Action, give a d6 (a d8 at level 5) to another creature within 60 ft that sees
          or hears you and has none. Within the hour, it can add the die to one D20 Test that it
          fails. You have as many uses as your Charisma modifier, and at least one.
        resources: {Bardic Inspiration: {uses: &inspirations "max(cha, 1)"}}
        actions:
          - name: Bardic Inspiration
            label: Inspire {target}
            cost: bonus
            uses: Bardic Inspiration
            range_ft: 60
            targets:
              others: true
              when:
                not: {target: {has: Inspired}}
                any: [{not: {target: {condition: deafened}}}, {target: {sees_me: true}}]
            needs: a creature that can see or hear the bard, and has no such die
            offer: {target: {alert: true}}
            duration: 1 hour
            steps:
              - effect: Inspired
                count: &die 6 + level // 5 * 2
                quiet: true
                actions:
                  - name: Inspiration Die
                    label: Add the Bardic Inspiration die
                    cost: free
                    trigger: {on: test_failing}
                    offer: {turned_by: count}
                    steps: [{add_to_roll: 1d(count)}, {end: this}]

    2:
      - name: Expertise
        summary: Expertise in two of your skills.
        choices: [{pick: expertise, count: 2, default: [persuasion, performance]}]

      - name: Jack of All Trades
        summary: Add half your Proficiency Bonus to checks with skills that you are not trained in.
        modifiers: [{on: check, add: pb // 2, when: {untrained_skill: true}}]

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Font of Inspiration
        summary: Any rest restores all Bardic Inspiration, and a spell slot buys back one use.
        resources: {Bardic Inspiration: {uses: *inspirations, short_rest: all}}
        actions:
          - name: Font of Inspiration
            label: Spend a slot to regain a Bardic Inspiration
            cost: free
            open_choice: a slot's level
            requires: {me: {short_of: Bardic Inspiration}}
            needs: a spent use of Bardic Inspiration
            menu_if: {me: {out_of: Bardic Inspiration}}
            steps: [{expend_slot: [{regain: Bardic Inspiration}]}]

  subclasses:
    College of Lore:
      summary: A collector of knowledge, with a sharp tongue.
      features:
        3:
          - name: Bonus Proficiencies
            summary: Three more skills.
            choices: [{pick: skills, count: 3, among: skills, default: [arcana, history, stealth]}]

          - name: Cutting Words
            summary: >-
              As a Reaction, spend a Bardic Inspiration to subtract its die from a damage roll, or a
              successful attack roll or ability check, of a creature that you see within 60 ft.
            actions:
              - name: Cutting Words
                cost: reaction
                uses: Bardic Inspiration
                trigger:
                  on: [sees_test_passing, sees_damage_rolled]
                  when: {other: {within_ft: 60, seen: true}, not: {roll: save}}
                offer:
                  not: {other: {ally_of: me}}
                  any: [{turned_by: *die}, {at_least: [damage, 1]}]
                steps:
                  - add_to_roll: 0 - 1d(6 + level // 5 * 2)
                  - cut_damage_roll: 1d(6 + level // 5 * 2)
