Flame Blade:
  summary: >-
    A sword of fire in your free hand sheds Bright Light to 10 ft and Dim Light to 20. As a Magic
    action you make a melee spell attack with it, for 3d6 Fire plus your modifier and 1d6 for each
    higher slot level. If you let go, a Bonus Action brings it back.
  level: 2
  school: evocation
  classes: [Druid, Sorcerer]
  components: VSM
  cost: bonus
  requires: {me: {free_hand: true}}
  needs: a free hand
  offer: {not: {me: {has: Flame Blade}}}
  concentration: true
  duration: 10 minutes
  steps:
    - effect: Flame Blade
      zones:
        - {area: {shape: emanation, size_ft: 10}, light: bright}
        - {area: {shape: emanation, size_ft: 20}, light: dim}
      actions:
        - name: Flame Blade Attack
          label: Attack {target} with the Flame Blade
          kind: magic
          requires: {me: {free_hand: true}}
          needs: a hand free for the blade
          range_ft: 5
          targets: {others: true}
          steps:
            - attack: melee
              on_hit: [{damage: (3 + upcast)d6 + mod, type: fire}]
