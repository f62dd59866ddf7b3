Shocking Grasp:
  summary: A melee spell attack. What it hits makes no Opportunity Attack until its next turn.
  level: 0
  school: evocation
  classes: [Sorcerer, Wizard]
  range_ft: 5
  targets: {}
  steps:
    - attack: melee
      on_hit:
        - {damage: (cantrip_dice)d8, type: lightning}
        - effect: Shocking Grasp
          until: holder_turn_start
          modifiers: [{on: forbid, of: opportunity attack}]
