Collapsing Roof:
  summary: >-
    A trip wire brings a 10-ft square of ceiling down. Those under it make a DC 13 Dexterity save
    against 2d10 Bludgeoning damage, halved on a success (DC 15 and 4d10 from level 5), and the
    rubble is Difficult Terrain. Perception DC 11 finds it, and the wire is then easily cut.
  severity: deadly
  detect: {skill: perception, dc: 11}
  tiers:
    1: &roof
      area: &ten_ft {shape: cube, size_ft: 10}
      steps: [{save: dex, dc: 13, half: true, on_fail: [{damage: 2d10, type: bludgeoning}]}]
      aftermath:
        - {zone: there, effect: Rubble, stacks: true, zones: [{area: *ten_ft, difficult: true}]}
    5:
      <<: *roof
      steps: [{save: dex, dc: 15, half: true, on_fail: [{damage: 4d10, type: bludgeoning}]}]

Falling Net:
  summary: >-
    A trip wire drops a net on whoever crosses it. One that is Large or smaller is Restrained on a
    failed DC 10 Dexterity save, until a DC 10 Athletics check frees it (both DC 12 from level 5) or
    the net is destroyed. Perception DC 11 finds it, and the wire is then easily cut.
  severity: nuisance
  detect: {skill: perception, dc: 11}
  tiers:
    1:
      steps:
        - &net
          save: dex
          dc: 10
          succeeds_if: {not: {target: {size_at_most: large}}}
          on_fail:
            - effect: Netted
              condition: restrained
              escape: athletics
              triggers:
                - {on: effect_starts, steps: [{breakable: Net}]}
                - {on: rescued, steps: [{check: athletics, to: other, on_success: [{end: this}]}]}
    5:
      steps: [{<<: *net, dc: 12}]

Fire-Casting Statue:
  summary: >-
    Each turn that a creature steps or starts on a plate, a statue breathes a 15-ft Cone: a DC 15
    Dexterity save against 2d10 Fire damage, halved on a success (30 ft and 4d10 from level 5).
    Perception DC 15 finds the plate, which a spike can jam. DC 10 from beside the statue finds a
    glyph, which reads "fire" on Arcana DC 15 and disarms it if defaced.
  severity: deadly
  detect: {skill: perception, dc: 15}
  shots: endless
  magical: true
  tiers:
    1:
      area: {shape: cone, size_ft: 15}
      steps: [{save: dex, dc: 15, half: true, on_fail: [{damage: 2d10, type: fire}]}]
    5:
      area: {shape: cone, size_ft: 30}
      steps: [{save: dex, dc: 15, half: true, on_fail: [{damage: 4d10, type: fire}]}]

Hidden Pit:
  summary: >-
    A lid in the floor opens on a fall of 10 ft (30 ft from level 5), and stays open. The walls are
    too smooth to climb without a Climb Speed, gear or magic. Investigation DC 15 finds the lid,
    which a spike can jam.
  severity: nuisance
  detect: {skill: investigation, dc: 15}
  unsupported: &flat [being down in the pit and climbing out of it]
  tiers:
    1: {steps: [{fall_ft: 10}]}
    5: {steps: [{fall_ft: 30}]}

Poisoned Darts:
  summary: >-
    A plate fires darts across a 10-ft square, up to three times. Each creature there that fails a
    DC 13 Dexterity save is hit by 1d3 of them, for 1d6 Poison damage each (2d6 from level 5).
    Perception DC 15 finds the plate, which a spike can jam, or the holes, which can be plugged.
  severity: deadly
  detect: {skill: perception, dc: 15}
  shots: 3
  tiers:
    1:
      area: *ten_ft
      steps: [{save: dex, dc: 13, on_fail: [{volley: 1d3, each: [{damage: 1d6, type: poison}]}]}]
    5:
      area: *ten_ft
      steps: [{save: dex, dc: 13, on_fail: [{volley: 1d3, each: [{damage: 2d6, type: poison}]}]}]

Poisoned Needle:
  summary: >-
    Whoever opens the lock without its key or magic makes a DC 11 Constitution save against 1d10
    Poison damage, halved on a success, and being Poisoned for an hour (DC 13 and 2d10 from level
    5). Perception DC 15 finds it. Sleight of Hand DC 15 disarms it, and a failure sets it off.
  severity: nuisance
  detect: {skill: perception, dc: 15}
  disarm: {skill: sleight of hand, dc: 15}
  tiers:
    1:
      steps:
        - save: con
          dc: 11
          half: true
          on_fail: [{damage: 1d10, type: poison}, &sick {condition: poisoned, lasts: 1 hour}]
    5:
      steps: [{save: con, dc: 13, half: true, on_fail: [{damage: 2d10, type: poison}, *sick]}]

Spiked Pit:
  summary: >-
    As the Hidden Pit, with spikes that deal 2d8 Piercing damage on top of the fall of 10 ft (3d8
    and 30 ft from level 5). Investigation DC 15 finds the lid, which a spike can jam.
  severity: deadly
  detect: {skill: investigation, dc: 15}
  unsupported: *flat
  tiers:
    1: {steps: [{fall_ft: 10}, {damage: 2d8, type: piercing}]}
    5: {steps: [{fall_ft: 30}, {damage: 3d8, type: piercing}]}
