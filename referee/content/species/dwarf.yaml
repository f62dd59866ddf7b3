Dwarf:
  summary: Hardy folk of the deep stone.
  size: medium
  speed_ft: 30
  senses_ft: {darkvision: 120}
  features:
    1:
      - name: Dwarven Resilience
        summary: Resistance to Poison damage, and Advantage on saves against being Poisoned.
        modifiers: [{on: resistance, of: poison}, {on: save, of: poisoned, advantage: true}]

      - name: Dwarven Toughness
        summary: One more Hit Point for each level.
        hp_per_level: 1

      - name: Stonecunning
        summary: As a Bonus Action while on or touching stone, gain 60 ft of Tremorsense.
        resources: {Stonecunning: {uses: pb}}
        actions:
          - name: Stonecunning
            cost: bonus
            uses: Stonecunning
            duration: 10 minutes
            menu_if: {me: {misses_someone: true}}
            steps: [{effect: Tremorsense, modifiers: [{on: sense, of: tremorsense, at_least: 60}]}]
