Glyph of Warding:
  summary: >-
    You hide a glyph, up to 10 ft across, on a surface or in a closed object, with a trigger of your
    choosing; a Perception check against your DC notices it. As an explosive rune it bursts once in
    a 20-ft Sphere: a Dexterity save, for half. The referee sets it off when an enemy steps on it.
    As a spell glyph it instead releases a stored spell, of no higher level, on the intruder.
  level: 3
  school: abjuration
  classes: [Bard, Cleric, Wizard]
  components: VSM
  material: {item: Powdered Diamond, cost_gp: 200, consumed: true}
  takes: 1 hour
  range_ft: 5
  point: any
  choices: [Acid, Cold, Fire, Lightning, Thunder]
  unsupported: [a spell glyph, triggers other than an enemy's step, noticing the glyph]
  steps:
    - zone: there
      lasts: forever
      stacks: true
      zones:
        - area: {shape: cube, size_ft: 10, affects: enemies}
          concealed: true
          triggers:
            - on: enter
              steps:
                - burst_ft: 20
                  each: [{save: dex, half: true, on_fail: [{damage: (5 + upcast)d8, type: choice}]}]
                - end: this
