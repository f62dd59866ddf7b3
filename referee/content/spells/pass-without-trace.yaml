Pass without Trace:
  summary: You and your allies within 30 ft of you have +10 to Stealth and leave no tracks.
  level: 2
  school: abjuration
  classes: [Druid, Ranger]
  components: VSM
  concentration: true
  duration: 1 hour
  steps:
    - effect: Pass without Trace
      zones:
        - area: {shape: emanation, size_ft: 30, affects: allies}
          modifiers: [{on: check, of: stealth, add: 10}]
