Tiefling:
  summary: Marked by a fiendish legacy.
  size: [medium, small]
  speed_ft: 30
  senses_ft: {darkvision: 60}
  features:
    1:
      - name: Fiendish Legacy
        summary: >-
          A Resistance, Thaumaturgy and one more cantrip, and a spell at levels 3 and 5 that is
          always prepared and free once a day. You choose the mental ability that casts them.
        always_prepared: {1: Thaumaturgy}
        choices:
          - {pick: ability}
          - pick: option
            default: Infernal
            options:
              - name: Abyssal
                summary: Resistance to Poison damage.
                modifiers: [{on: resistance, of: poison}]
                always_prepared: {1: Poison Spray, 3: Ray of Sickness, 5: Hold Person}
                free_casts: 1
              - name: Chthonic
                summary: Resistance to Necrotic damage.
                modifiers: [{on: resistance, of: necrotic}]
                always_prepared: {1: Chill Touch, 3: False Life, 5: Ray of Enfeeblement}
                free_casts: 1
              - name: Infernal
                summary: Resistance to Fire damage.
                modifiers: [{on: resistance, of: fire}]
                always_prepared: {1: Fire Bolt, 3: Hellish Rebuke, 5: Darkness}
                free_casts: 1
