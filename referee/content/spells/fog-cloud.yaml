Fog Cloud:
  summary: Fog makes the Sphere Heavily Obscured, until the spell ends or a strong wind clears it.
  level: 1
  school: conjuration
  classes: [Druid, Ranger, Sorcerer, Wizard]
  range_ft: 120
  area: &fog {shape: sphere, size_ft: 20 + 20 * upcast}
  aim: foe
  concentration: true
  duration: 1 hour
  steps:
    - zone: there
      tags: [gas, fog]
      zones: [{area: *fog, obscures: heavily}]
