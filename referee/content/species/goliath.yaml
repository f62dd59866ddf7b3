Goliath:
  summary: Towering descendants of giants.
  size: medium
  speed_ft: 35
  features:
    1:
      - name: Giant Ancestry
        summary: One gift of the giants, with as many uses a day as your Proficiency Bonus.
        resources: {Giant Ancestry: {uses: pb}}
        choices:
          - pick: option
            default: Stone's Endurance
            options:
              - name: Cloud's Jaunt
                summary: As a Bonus Action, teleport to a free space that you see within 30 ft.
                actions:
                  - name: Cloud's Jaunt
                    cost: bonus
                    uses: Giant Ancestry
                    magical: true
                    range_ft: 30
                    point: empty
                    steps: [{teleport: true}]

              - name: Fire's Burn
                summary: Add 1d10 Fire damage to a hit.
                actions:
                  - &on_a_hit
                    name: Fire's Burn
                    cost: free
                    uses: Giant Ancestry
                    trigger: {on: hit}
                    targets: {}
                    steps: [{damage: 1d10, type: fire}]

              - name: Frost's Chill
                summary: >-
                  Add 1d6 Cold damage to a hit, and take 10 ft from the target's Speed until your
                  next turn.
                actions:
                  - <<: *on_a_hit
                    name: Frost's Chill
                    steps:
                      - {damage: 1d6, type: cold}
                      - effect: Chilled
                        until: source_turn_start
                        modifiers: [{on: speed, add: -10}]

              - name: Hill's Tumble
                summary: A hit that damages a Large or smaller creature knocks it Prone.
                actions:
                  - <<: *on_a_hit
                    name: Hill's Tumble
                    aim: foe
                    trigger:
                      on: after_hit
                      when:
                        at_least: [damage, 1]
                        other: {size_at_most: large}
                        not: {other: {condition: prone}}
                    steps: [{apply: Prone}]

              - name: Stone's Endurance
                summary: As a Reaction, take 1d12 plus your Constitution modifier less damage.
                actions:
                  - name: Stone's Endurance
                    cost: reaction
                    uses: Giant Ancestry
                    trigger: {on: damage_incoming, when: {at_least: [damage, 1]}}
                    steps: [{reduce_damage: 1d12 + con}]

              - name: Storm's Thunder
                summary: >-
                  As a Reaction, deal 1d8 Thunder damage to a creature within 60 ft that hurt you.
                actions:
                  - name: Storm's Thunder
                    cost: reaction
                    uses: Giant Ancestry
                    trigger: {on: damaged, when: {other: {within_ft: 60}}}
                    targets: {others: true}
                    steps: [{damage: 1d8, type: thunder}]

      - name: Powerful Build
        summary: Advantage on checks to escape a grapple. You carry as if one size larger.
        modifiers: [{on: check, of: grappled, advantage: true}]

    5:
      - name: Large Form
        summary: >-
          Once a day, as a Bonus Action, become Large where there is room. For 10 minutes, or until
          you end it, you have Advantage on Strength checks and 10 ft more Speed.
        actions:
          - name: Large Form
            cost: bonus
            per_day: 1
            duration: 10 minutes
            requires: {me: {room_to_be: large}}
            needs: room for a Large creature
            steps:
              - effect: Large
                modifiers:
                  - {on: size, at_least: 3}
                  - {on: check, of: str, advantage: true}
                  - {on: speed, add: 10}
                triggers: [{on: effect_ends, steps: [{fit_space: true}]}]
                actions:
                  - name: End Large Form
                    cost: free
                    menu_if: {in_a_fight: false}
                    steps: [{end: Large}]
              - fit_space: true
