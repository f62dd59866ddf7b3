Wizard:
  summary: A scholar who prepares spells from a spellbook each day.
  hit_die: 6
  proficiencies: [int, wis, simple]
  choices:
    - pick: skills
      count: 2
      among: [investigation, insight, arcana, history, medicine, nature, religion]
  priorities: [int, dex, con, wis, cha, str]
  background: Sage
  equipment:
    equipped: Arcane Focus (Staff)
    carried: {Dagger: 2, Robe: 1, Spellbook: 1, Scholar's Pack: 1}
    gp: 5
  spell_ability: int
  slots: [[2], [3], [4, 2], [4, 3], [4, 3, 2]]

  features:
    1:
      - name: Spellcasting
        summary: >-
          Cast with Intelligence. After a Long Rest, prepare any spells from your spellbook and
          swap one cantrip. The book starts with six spells and gains two at each level.
        choices:
          - pick: spells
            lists: Wizard
            level: 0
            count: [3, 3, 3, 4, 4]
            default: [Fire Bolt, Ray of Frost, Light, Mage Hand]
            change: {long_rest: 1}
          - pick: spellbook
            lists: Wizard
            count: [6, 8, 10, 12, 14]
            default: [Fireball, Counterspell, Scorching Ray, Misty Step, Hold Person, Web,
                      Magic Missile, Shield, Mage Armor, Sleep, Thunderwave, Detect Magic,
                      Burning Hands, Feather Fall]
          - pick: spells
            from_spellbook: true
            count: [4, 5, 6, 7, 9]
            default: [Magic Missile, Shield, Mage Armor, Fireball, Counterspell, Scorching Ray,
                      Misty Step, Sleep, Thunderwave]
            change: {long_rest: all, short_rest: [0, 0, 0, 0, 1]}

      - name: Ritual Adept
        summary: With your spellbook at hand, cast any ritual in it as a Ritual, prepared or not.
        book_rituals: {me: {has: Spellbook}}

      - name: Arcane Recovery
        summary: >-
          Once a day, as a Short Rest ends, study your spellbook to regain slots whose levels add up
          to at most half your level, rounded up. Choose the highest; lower ones fill up the rest.
        actions:
          - name: Arcane Recovery
            cost: free
            per_day: 1
            trigger: {on: short_rest, when: {me: {has: Spellbook}}}
            choices: [level 3 slot, level 2 slot, level 1 slot]
            steps: [{recover_slots: (level + 1) // 2}]

    2:
      - name: Scholar
        summary: Expertise in one learned skill that you are proficient in.
        choices:
          - {pick: expertise, among: [arcana, history, investigation, medicine, nature, religion]}

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Memorize Spell
        summary: After a Short Rest, swap one prepared spell for another from your spellbook.

  subclasses:
    Evoker:
      summary: A specialist in spells that burn, freeze and blast.
      features:
        3:
          - name: Evocation Savant
            summary: Two more Evocation spells for your spellbook, and one for each new slot level.
            choices: [{pick: spellbook, lists: Wizard, school: evocation, count: [0, 0, 2, 2, 3]}]

          - name: Potent Cantrip
            summary: A cantrip that misses, or is saved against, still deals half its damage.
            modifiers: [{on: half_on_success, when: {spell: cantrip}}]
