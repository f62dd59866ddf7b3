Starry Wisp:
  summary: >-
    A ranged spell attack. Until your next turn ends, what it hits sheds Dim Light to 10 ft and
    gains nothing from being Invisible.
  level: 0
  school: evocation
  classes: [Bard, Druid]
  range_ft: 60
  targets: {}
  steps:
    - attack: ranged
      on_hit:
        - {damage: (cantrip_dice)d8, type: radiant}
        - effect: Starry Wisp
          until: source_turn_end
          modifiers: [{on: revealed}]
          zones: [{area: {shape: emanation, size_ft: 10}, light: dim}]
