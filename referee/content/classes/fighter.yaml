Fighter:
  summary: A master of weapons and armour, who recovers in the thick of a fight.
  hit_die: 10
  proficiencies: [str, con, simple, martial, light, medium, heavy, shield]
  choices:
    - pick: skills
      count: 2
      among: [perception, survival, athletics, intimidation, acrobatics, animal handling, history,
              insight, persuasion]
  priorities: [str, con, dex, wis, cha, int]
  background: Soldier
  equipment:
    equipped: [Chain Mail, Greatsword]
    carried: {Flail: 1, Javelin: 8, Dungeoneer's Pack: 1}
    gp: 4

  features:
    1:
      - name: Fighting Style
        summary: One Fighting Style feat, which may be swapped at each new level.
        choices: [{pick: feats, category: fighting style, default: Defense, change: {level_up: 1}}]

      - name: Second Wind
        summary: As a Bonus Action, heal 1d10 plus your level. A Short Rest restores one use.
        resources: {Second Wind: {uses: 2 + level // 4, short_rest: 1}}
        actions:
          - name: Second Wind
            cost: bonus
            uses: Second Wind
            offer: {me: {hurt: true}}
            steps:
              - heal: 1d10 + level
              - {safe_movement_ft: speed // 2, when: {me: {has: Tactical Shift}}}

      - name: Weapon Mastery
        summary: Use the mastery of three kinds of weapon, four from level 4.
        choices:
          - pick: masteries
            count: [3, 3, 3, 4, 4]
            default: [Greatsword, Javelin, Flail, Longsword]
            change: {long_rest: 1}

    2:
      - name: Action Surge
        summary: Once between rests, take one more action on your turn, which cannot be Magic.
        resources: {Action Surge: {uses: 1, short_rest: all}}
        actions:
          - {name: Action Surge, cost: free, uses: Action Surge, steps: [{extra_action: not magic}]}

      - name: Tactical Mind
        summary: >-
          Add 1d10 to an ability check that you fail, for a use of Second Wind. You keep the use if
          the check still fails.
        actions:
          - name: Tactical Mind
            cost: free
            uses: Second Wind
            trigger: {on: test_failing, when: {roll: check}}
            offer: {not: {failed_by: 11}}
            steps: [{add_to_roll: 1d10}, {regain: Second Wind, when: {failed_by: 1}}]

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Extra Attack
        summary: Your Attack action has two attacks.
        modifiers: [{on: attacks_per_action, at_least: 2}]

      - name: Tactical Shift
        summary: Second Wind also lets you move half your Speed, provoking nothing.

  subclasses:
    Champion:
      summary: An athlete who lands more Critical Hits.
      features:
        3:
          - name: Improved Critical
            summary: Weapons and Unarmed Strikes score a Critical Hit on a 19 too.
            modifiers: [{on: critical_range, at_most: 19, when: {attack: [weapon, unarmed]}}]

          - name: Remarkable Athlete
            summary: >-
              Advantage on Initiative and Athletics. After a Critical Hit, you may move half your
              Speed, provoking nothing.
            modifiers: [{on: check, of: [initiative, athletics], advantage: true}]
            triggers:
              - {on: after_hit, when: {critical: true}, steps: [{safe_movement_ft: speed // 2}]}
