Guiding Bolt:
  summary: >-
    A ranged spell attack. After a hit, the next attack on the target before your next turn ends
    has Advantage.
  level: 1
  school: evocation
  classes: [Cleric]
  range_ft: 120
  targets: {}
  duration: 1 round
  steps:
    - attack: ranged
      on_hit:
        - {damage: (4 + upcast)d6, type: radiant}
        - effect: Guiding Bolt
          until: source_turn_end
          lasts: 2 rounds # The spell's one round would run out as that turn starts.
          modifiers: [{on: attacked, advantage: true, spend: true}]
