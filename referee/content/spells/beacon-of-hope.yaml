Beacon of Hope:
  summary: >-
    Any number of creatures have Advantage on Wisdom saves and Death Saving Throws, and all
    healing gives them the most that it can.
  level: 3
  school: abjuration
  classes: [Cleric]
  range_ft: 30
  targets: {count: 100}
  concentration: true
  duration: 1 minute
  steps:
    - effect: Beacon of Hope
      modifiers:
        - {on: save, of: [wis, death], advantage: true}
        - {on: healing_maximized}
