Barbarian:
  summary: A warrior whose rage shrugs off wounds and drives blows home.
  hit_die: 12
  proficiencies: [str, con, simple, martial, light, medium, shield]
  choices:
    - pick: skills
      count: 2
      among: &skills [perception, survival, athletics, intimidation, animal handling, nature]
  priorities: [str, con, dex, wis, int, cha]
  background: Soldier
  equipment:
    equipped: Greataxe
    carried: {Handaxe: 4, Explorer's Pack: 1}
    gp: 15

  features:
    1:
      - name: Rage
        summary: >-
          As a Bonus Action, out of Heavy armour: resist Bludgeoning, Piercing and Slashing damage,
          add 2 to the damage of attacks that use Strength, and have Advantage on Strength checks
          and saves. You cannot cast spells or concentrate. It lasts up to 10 minutes, but ends with
          any later turn of yours in which you did not attack an enemy, force one to save or spend a
          Bonus Action on it, and at once if you are Incapacitated or don Heavy armour.
        resources: {Rage: {uses: "2 + min(level // 3, 1)", short_rest: 1}}
        actions:
          - name: Rage
            label: Enter a Rage
            cost: bonus
            uses: Rage
            duration: 10 minutes
            requires: {me: &unburdened {armor: [none, light, medium]}}
            needs: its user to be out of Heavy armour
            menu_if: {not: {me: {has: Raging}}}
            steps:
              - end: Concentration
              - &kept {mark: Rage kept up}
              - effect: Raging
                only_while: {me: {<<: *unburdened, alert: true}}
                modifiers:
                  - {on: resistance, of: [bludgeoning, piercing, slashing]}
                  - on: damage
                    add: 2
                    when: &with_strength {attack: [weapon, unarmed], attack_ability: str}
                  - {on: [check, save], of: str, advantage: true}
                  - {on: forbid, of: [spells, concentration]}
                triggers:
                  - on: [attack_made, forced_save]
                    when: {not: [{other: {ally_of: me}}, {marked: Rage kept up}]}
                    steps: [*kept]
                  - {on: turn_end, when: {not: {marked: Rage kept up}}, steps: [{end: this}]}
                actions:
                  - name: Extend Rage
                    label: Keep the Rage going
                    cost: bonus
                    menu_if: {not: {marked: Rage kept up}}
                    steps: [*kept]

      - name: Unarmored Defense
        summary: With no armour, your AC is 10 + Dexterity + Constitution. A Shield still adds.
        modifiers: [{on: base_ac, at_least: 10 + dex + con, when: {me: {armor: none}}}]

      - name: Weapon Mastery
        summary: Use the mastery of two kinds of Melee weapon, three from level 4.
        choices:
          - pick: masteries
            melee: true
            count: [2, 2, 2, 3, 3]
            default: [Greataxe, Handaxe, Spear]
            change: {long_rest: 1}

    2:
      - name: Danger Sense
        summary: Advantage on Dexterity saves, unless you are Incapacitated.
        modifiers: [{on: save, of: dex, advantage: true, when: {me: {alert: true}}}]

      - name: Reckless Attack
        summary: >-
          Declared before your turn's first attack roll. Until your next turn, your attacks that use
          Strength have Advantage, and so do all attacks against you.
        triggers:
          - on: attack_made
            once_per_turn: true
            when: {me: {own_turn: true}}
            steps: [{mark: attacked}]
        actions:
          - name: Reckless Attack
            label: Attack recklessly this turn
            cost: free
            once_per_turn: true
            requires: {not: [{marked: attacked}, {marked: attack of the Attack action}]}
            needs: to be declared before the turn's first attack roll
            steps:
              - effect: Reckless
                quiet: true
                until: holder_turn_start
                modifiers:
                  - {on: attack, of: str, advantage: true}
                  - {on: attacked, advantage: true}

    3:
      - name: Primal Knowledge
        summary: >-
          One more Barbarian skill. In a Rage, you can use Strength for Acrobatics, Intimidation,
          Perception, Stealth and Survival.
        ability: str
        choices: [{pick: skills, among: *skills}]
        modifiers:
          - on: check_ability
            of: [acrobatics, intimidation, perception, stealth, survival]
            when: {me: {has: Raging}}

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Extra Attack
        summary: Your Attack action has two attacks.
        modifiers: [{on: attacks_per_action, at_least: 2}]

      - name: Fast Movement
        summary: 10 ft more Speed, out of Heavy armour.
        modifiers: [{on: speed, add: 10, when: {me: *unburdened}}]

  subclasses:
    Path of the Berserker:
      summary: Rage turned wholly to violence.
      features:
        3:
          - name: Frenzy
            summary: >-
              When you are both raging and reckless, your turn's first hit that uses Strength deals
              2d6 more damage.
            triggers:
              - on: hit
                once_per_turn: true
                when:
                  <<: *with_strength
                  me: {own_turn: true, has: Raging}
                  source: {has: Reckless}
                steps: [{damage: 2d6, to: other}]
