Gnome:
  summary: Small, curious and hard to beguile.
  size: small
  speed_ft: 30
  senses_ft: {darkvision: 60}
  features:
    1:
      - name: Gnomish Cunning
        summary: Advantage on Intelligence, Wisdom and Charisma saves.
        modifiers: [{on: save, of: [int, wis, cha], advantage: true}]

      - name: Gnomish Lineage
        summary: The magic of forest or rock, cast with the mental ability that you choose.
        choices:
          - {pick: ability}
          - pick: option
            options:
              - name: Forest Gnome
                summary: Minor Illusion, and free castings of Speak with Animals.
                always_prepared: {1: Minor Illusion}
                resources: {Speak with Animals: {uses: pb}}
                spells: [{spell: Speak with Animals, uses: Speak with Animals, slots: true}]
              - name: Rock Gnome
                summary: >-
                  Mending and Prestidigitation. In 10 minutes you can build a Tiny device (AC 5, 1
                  Hit Point) that repeats one fixed effect of Prestidigitation when it is touched as
                  a Bonus Action. You can keep three, and each lasts 8 hours.
                always_prepared: {1: [Mending, Prestidigitation]}
