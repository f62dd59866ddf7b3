Produce Flame:
  summary: >-
    A heatless flame in your hand sheds Bright Light for 20 ft and Dim Light for 20 more. While it
    lasts, a Magic action (Hurl Flame) makes a ranged spell attack with it at up to 60 ft.
  level: 0
  school: conjuration
  classes: [Druid]
  cost: bonus
  duration: 10 minutes
  menu_if: {not: {me: {has: Produce Flame}}}
  steps:
    - effect: Produce Flame
      zones:
        - {area: {shape: emanation, size_ft: 20}, light: bright}
        - {area: {shape: emanation, size_ft: 40}, light: dim}
      actions:
        - name: Hurl Flame
          label: Hurl flame at {target}
          kind: magic
          range_ft: 60
          targets: {others: true}
          steps:
            - attack: ranged
              on_hit: [{damage: (cantrip_dice)d8, type: fire}]
