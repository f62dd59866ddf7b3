Ranger:
  summary: A hunter of the wilds, with a little of their magic.
  hit_die: 10
  proficiencies: [str, dex, simple, martial, light, medium, shield]
  choices:
    - pick: skills
      count: 3
      among: [perception, stealth, survival, nature, animal handling, athletics, insight,
              investigation]
  priorities: [dex, wis, con, str, int, cha]
  background: Soldier
  equipment:
    equipped: [Studded Leather Armor, Longbow]
    carried:
      {Scimitar: 1, Shortsword: 1, Arrows: 20, Quiver: 1, Druidic Focus (Mistletoe): 1,
       Explorer's Pack: 1}
    gp: 7
  spell_ability: wis
  slots: [[2], [2], [3], [3], [4, 2]]

  features:
    1:
      - name: Spellcasting
        summary: Cast with Wisdom. After a Long Rest, swap one prepared spell.
        choices:
          - pick: spells
            lists: Ranger
            count: [2, 3, 4, 5, 6]
            default: [Cure Wounds, Ensnaring Strike, Lesser Restoration, Entangle,
                      Speak with Animals, Detect Magic]
            change: {long_rest: 1}

      - name: Favored Enemy
        summary: Hunter's Mark is always prepared. Twice a day (thrice at level 5) it needs no slot.
        always_prepared: {1: Hunter's Mark}
        resources: {Favored Enemy: {uses: 2 + level // 5}}
        spells: [{spell: Hunter's Mark, uses: Favored Enemy}]

      - name: Weapon Mastery
        summary: Use the mastery of two kinds of weapon, which a Long Rest lets you change.
        choices:
          - {pick: masteries, count: 2, default: [Longbow, Shortsword], change: {long_rest: all}}

    2:
      - name: Deft Explorer
        summary: Expertise in one of your skills, and two more languages.
        choices: [{pick: expertise, default: perception}]

      - name: Fighting Style
        summary: One Fighting Style feat, or Druidic Warrior.
        choices:
          - pick: feats
            category: fighting style
            default: Archery
            options:
              - name: Druidic Warrior
                summary: Two Druid cantrips, cast with Wisdom. Each new level lets you swap one.
                choices:
                  - pick: own spells
                    lists: Druid
                    level: 0
                    count: 2
                    default: [Guidance, Starry Wisp]
                    change: {level_up: 1}

    4:
      - name: Ability Score Improvement
        summary: That feat, or another that you qualify for.
        choices: [{pick: feats, default: Ability Score Improvement}]

    5:
      - name: Extra Attack
        summary: Your Attack action has two attacks.
        modifiers: [{on: attacks_per_action, at_least: 2}]

  subclasses:
    Hunter:
      summary: A slayer of whatever threatens the wilds.
      features:
        3:
          - name: Hunter's Lore
            summary: >-
              You know the Immunities, Resistances and Vulnerabilities of whatever bears your
              Hunter's Mark.
            triggers:
              - on: [cast, acted]
                when: {cause: [Hunter's Mark, Move Hunter's Mark]}
                steps: [{learn_defences: true}]

          - name: Hunter's Prey
            summary: Be a Colossus Slayer or a Horde Breaker. Any rest lets you change.
            choices:
              - pick: option
                change: {short_rest: 1, long_rest: 1}
                options:
                  - name: Colossus Slayer
                    summary: Once in a turn, a weapon's hit on a hurt creature deals 1d8 more.
                    triggers:
                      - on: hit
                        when: {attack: weapon, other: {hurt: true}}
                        once_per_turn: true
                        steps: [{damage: 1d8, to: other}]
                  - name: Horde Breaker
                    summary: >-
                      Once in each of your turns, follow a weapon attack with another by the same
                      weapon, at a creature within 5 ft of the first target that you have not
                      attacked in this turn.
                    actions:
                      - name: Horde Breaker
                        label: Attack {target} too, with Horde Breaker
                        cost: free
                        once_per_turn: true
                        trigger: {on: attack_made, when: {attack: weapon, me: {own_turn: true}}}
                        range_ft: weapon_range
                        targets:
                          others: true
                          when: {target: {near_attack_target_ft: 5, attacked_this_turn: false}}
                        needs: a fresh target within 5 ft of the first
                        steps: [{strike: same}]
