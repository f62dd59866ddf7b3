Ice Knife:
  summary: >-
    A ranged spell attack with a shard of ice. Hit or miss, it then bursts, and the target and all
    within 5 ft of it make a Dexterity save or take Cold damage.
  level: 1
  school: conjuration
  classes: [Druid, Sorcerer, Wizard]
  components: SM
  range_ft: 60
  targets: {}
  steps:
    - attack: ranged
      on_hit: [{damage: 1d10, type: piercing}]
    - splash_ft: 5
      each:
        - save: dex
          on_fail: [{damage: (2 + upcast)d6, type: cold}]
