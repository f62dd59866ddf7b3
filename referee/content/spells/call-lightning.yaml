Call Lightning:
  summary: >-
    A storm cloud of 60-ft radius forms, and a bolt strikes a point under it: all within 5 ft make
    a Dexterity save, for half. Each later Magic action calls another bolt under the cloud. In a
    real storm you use that instead, and deal 1d10 more.
  level: 3
  school: conjuration
  classes: [Druid]
  range_ft: 120
  area: &bolt {shape: sphere, size_ft: 5}
  concentration: true
  duration: 10 minutes
  unsupported: [the extra damage in a real storm]
  steps:
    - zone: there
      zones: [{area: {shape: cylinder, size_ft: 60}}]
      actions:
        - name: Call Lightning
          label: Call lightning down
          kind: magic
          range_ft: 1000  # The cloud is the only limit.
          area: *bolt
          steps:
            - under_zone: true
            - &strike {save: dex, half: true, on_fail: [{damage: (3 + upcast)d10, type: lightning}]}
    - *strike
