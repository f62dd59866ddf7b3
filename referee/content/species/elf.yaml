Elf:
  summary: Long-lived and fey, with magic in the blood.
  size: medium
  speed_ft: 30
  senses_ft: {darkvision: 60}
  features:
    1:
      - name: Elven Lineage
        summary: >-
          A cantrip, and a spell at levels 3 and 5 that is always prepared and free once a day. You
          choose the mental ability that casts them.
        choices:
          - {pick: ability}
          - pick: option
            default: High Elf
            options:
              - name: Drow
                summary: Darkvision out to 120 ft.
                modifiers: [{on: sense, of: darkvision, at_least: 120}]
                always_prepared: {1: Dancing Lights, 3: Faerie Fire, 5: Darkness}
                free_casts: 1
              - name: High Elf
                summary: After a Long Rest, you may swap your cantrip for any Wizard cantrip.
                choices:
                  - pick: own spells
                    lists: Wizard
                    level: 0
                    default: Prestidigitation
                    change: {long_rest: 1}
                always_prepared: {3: Detect Magic, 5: Misty Step}
                free_casts: 1
              - name: Wood Elf
                summary: Your Speed is 35 ft.
                modifiers: [{on: base_speed, of: walk, at_least: 35}]
                always_prepared: {1: Druidcraft, 3: Longstrider, 5: Pass without Trace}
                free_casts: 1

      - name: Fey Ancestry
        summary: Advantage on saves against being Charmed.
        modifiers: [{on: save, of: charmed, advantage: true}]

      - name: Keen Senses
        summary: Proficiency in Insight, Perception or Survival.
        choices: [{pick: skills, among: [perception, insight, survival]}]

      - name: Trance
        summary: >-
          You need no sleep, and no magic can put you to sleep. Four waking hours of meditation make
          a Long Rest.
