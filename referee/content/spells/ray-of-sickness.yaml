Ray of Sickness:
  summary: A ranged spell attack. What it hits is Poisoned until your next turn ends.
  level: 1
  school: necromancy
  classes: [Sorcerer, Wizard]
  range_ft: 60
  targets: {}
  steps:
    - attack: ranged
      on_hit:
        - {damage: (2 + upcast)d8, type: poison}
        - {condition: poisoned, until: source_turn_end}
