Ray of Frost:
  summary: A ranged spell attack. What it hits loses 10 ft of Speed until your next turn.
  level: 0
  school: evocation
  classes: [Sorcerer, Wizard]
  range_ft: 60
  targets: {}
  steps:
    - attack: ranged
      on_hit:
        - {damage: (cantrip_dice)d8, type: cold}
        - effect: Ray of Frost
          until: source_turn_start
          modifiers: [{on: speed, add: -10}]
