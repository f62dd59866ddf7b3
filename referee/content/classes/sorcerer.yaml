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

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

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
