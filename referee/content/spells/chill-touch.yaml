Chill Touch:
  summary: A melee spell attack. What it hits cannot regain Hit Points until your next turn ends.
  level: 0
  school: necromancy
  classes: [Sorcerer, Warlock, Wizard]
  range_ft: 5
  targets: {}
  steps:
    - attack: melee
      on_hit:
        - {damage: (cantrip_dice)d10, type: necrotic}
        - effect: Chill Touch
          until: source_turn_end
          modifiers: [{on: healing_taken, at_most: 0}]
