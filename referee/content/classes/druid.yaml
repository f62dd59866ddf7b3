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
                      Lesser Restoration, Dispel Magic, Detect Magic]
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
        unsupported: [Wearing gear in a form]
        actions:
          - name: Wild Shape
            cost: bonus
            uses: Wild Shape
            magical: true
            open_choice: a known form
            opens_options: true
            menu_if: {not: {me: {has: Beast Form}}}
            steps:
              - temp_hp: level
              - take_form_hours: level // 2
                effect: Beast Form
                quiet: true
                only_while: {me: {alert: true}}
                modifiers: [{on: forbid, of: spells}]
                actions:
                  - name: Leave Form
                    label: Return to my own shape
                    cost: bonus
                    opens_options: true
                    steps: [{leave_form: true}]

      - name: Wild Companion
        summary: >-
          Spend a use of Wild Shape or a slot to cast Find Familiar as a Magic action, with no
          Material. The familiar is Fey, and is gone when you finish a Long Rest.
        spells:
          - {spell: Find Familiar, cost: action, components: no_material, uses: Wild Shape}
          - {spell: Find Familiar, cost: action, components: no_material, slots: true}
        triggers: [{on: long_rest, steps: [{for_summoned: Find Familiar, each: [{vanish: true}]}]}]

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Wild Resurgence
        summary: >-
          With no Wild Shape left, you can buy one use with a slot, once in each of your turns. Once
          a day, you can turn a use of Wild Shape into a level 1 slot. Neither takes an action.
        actions:
          - name: Wild Resurgence (shape)
            label: Spend a slot to regain a Wild Shape
            cost: free
            once_per_turn: true
            open_choice: a slot's level
            requires: {me: {out_of: Wild Shape}}
            needs: every use of Wild Shape to be spent
            steps: [{expend_slot: [{regain: Wild Shape}]}]
          - name: Wild Resurgence (slot)
            label: Turn a Wild Shape into a level 1 slot
            cost: free
            per_day: 1
            requires: {not: {me: {out_of: Wild Shape}}}
            needs: a use of Wild Shape
            menu_if: {me: {out_of: slot 1}}
            steps: [{regain: Wild Shape, uses: -1}, {create_slot: 1}]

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

          - name: Land's Aid
            summary: >-
              Spend a Wild Shape and a Magic action on a 10 ft Sphere within 60 ft. Creatures that
              you choose in it take 2d6 Necrotic damage (half on a Constitution save), and one in it
              regains 2d6 Hit Points.
            actions:
              - name: Land's Aid
                kind: magic
                magical: true
                uses: Wild Shape
                range_ft: 60
                area: {shape: sphere, size_ft: 10, affects: chosen}
                targets: {when: {not: {target: {ally_of: me}}}}
                steps:
                  - {save: con, half: true, on_fail: [{damage: 2d6, type: necrotic}]}
                  - for_neediest_in_area: [{heal: 2d6}]
