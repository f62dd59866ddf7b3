Druid:
  summary: A priest of nature who can take the shape of a beast.
  hit_die: 8
  proficiencies: [int, wis, simple, light, shield, herbalism kit]
  choices:
    - pick: skills
      count: 2
      among: [perception, nature, survival, animal handling, arcana, insight, medicine, religion]
  priorities: [wis, con, dex, int, cha, str]
  background: Sage
  equipment:
    equipped: [Leather Armor, Shield, Druidic Focus (Staff)]
    carried: {Sickle: 1, Explorer's Pack: 1, Herbalism Kit: 1}
    gp: 9
  spell_ability: wis
  slots: [[2], [3], [4, 2], [4, 3], [4, 3, 2]]

  features:
    1:
      - name: Spellcasting
        summary: >-
          Cast with Wisdom. After a Long Rest, prepare any Druid spells. Each new level lets you
          swap one cantrip.
        choices:
          - pick: spells
            lists: Druid
            level: 0
            count: [2, 2, 2, 3, 3]
            default: [Starry Wisp, Druidcraft, Poison Spray]
            change: {level_up: 1}
          - pick: spells
            lists: Druid
            count: [4, 5, 6, 7, 9]
            default: [Healing Word, Thunderwave, Call Lightning, Moonbeam, Entangle, Cure Wounds,
                      Lesser Restoration, Revivify, Detect Magic]
            change: {long_rest: all}

      - name: Druidic
        summary: >-
          You know the druids' secret language, and can leave hidden messages in it. Those who know
          it always spot one. Others need a DC 15 Investigation check, and magic to read it. Speak
          with Animals is always prepared.
        always_prepared: {1: Speak with Animals}

      - name: Primal Order
        summary: Be a Warden or a Magician.
        choices:
          - pick: option
            options:
              - name: Warden
                summary: Training with Martial weapons and Medium armour.
                proficiencies: [martial, medium]
              - name: Magician
                summary: One more cantrip. Add your Wisdom (at least 1) to Arcana and Nature.
                choices: [{pick: spells, lists: Druid, level: 0, change: {level_up: 1}}]
                modifiers:
                  - {on: check, of: [arcana, nature], add: "max(wis, 1)", when: {roll: int}}

    2:
      - name: Wild Shape
        summary: >-
          As a Bonus Action, become a Beast whose form you know, for an hour for every two levels,
          and gain your level in Temporary Hit Points. You keep your Hit Points, mind, speech,
          training, class features and feats, and cannot cast spells. Your gear melds into the form.
          It ends if you are Incapacitated, or leave it as a Bonus Action. Two uses; a Short Rest
          restores one. You know four forms of up to CR 1/4, and from level 4 six of up to CR 1/2.
          None can fly. After a Long Rest, swap one.
        choices:
          - pick: forms
            count: [0, 4, 4, 6, 6]
            max_cr: ["0", "1/4", "1/4", "1/2", "1/2"]
            default: [Black Bear, Crocodile, Wolf, Riding Horse, Spider, Rat]
            change: {long_rest: 1}
        resources: {Wild Shape: {uses: 2, short_rest: 1}}

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

  subclasses:
    Circle of the Land:
      summary: A mystic whose spells come from the country around.
      features:
        3:
          - name: Circle of the Land Spells
            summary: After each Long Rest, choose a kind of land. Its spells are always prepared.
            choices:
              - pick: option
                change: {long_rest: 1}
                options:
                  - name: Arid Land
                    summary: Spells of heat and haze.
                    always_prepared: {3: [Blur, Burning Hands, Fire Bolt], 5: Fireball}
                  - name: Polar Land
                    summary: Spells of fog and frost.
                    always_prepared: {3: [Fog Cloud, Hold Person, Ray of Frost], 5: Sleet Storm}
                  - name: Temperate Land
                    summary: Spells of mist and lightning.
                    always_prepared: {3: [Misty Step, Shocking Grasp, Sleep], 5: Lightning Bolt}
                  - name: Tropical Land
                    summary: Spells of venom and webs.
                    always_prepared: {3: [Acid Splash, Ray of Sickness, Web], 5: Stinking Cloud}
