Flaming Sphere:
  summary: >-
    A ball of fire 5 ft across appears in an empty space, sheds Bright Light for 20 ft and Dim Light
    for 20 more, and lights unattended things that it touches. Whoever ends a turn within 5 ft of it
    makes a Dexterity save against its fire, for half. A Bonus Action rolls it up to 30 ft; if it is
    rolled into a creature, it stops and that creature saves too.
  level: 2
  school: conjuration
  classes: [Druid, Sorcerer, Wizard]
  components: VSM
  range_ft: 60
  point: by_step
  aim: foe
  concentration: true
  duration: 1 minute
  steps:
    - zone: there
      empty: true
      zones:
        - area: {shape: cube, size_ft: 5}
        - area: {shape: cube, size_ft: 15}
          triggers:
            - on: turn_end
              steps: &scorch
                - {save: dex, half: true, on_fail: [{damage: (2 + upcast)d6, type: fire}]}
        - {area: {shape: emanation, size_ft: 20}, light: bright}
        - {area: {shape: emanation, size_ft: 40}, light: dim}
      actions:
        - name: Flaming Sphere
          label: Roll the Flaming Sphere
          cost: bonus
          point: by_step
          steps: [{move_zone_ft: 30, on_contact: *scorch}]
