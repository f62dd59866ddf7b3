Phantom Steed:
  summary: >-
    A saddled, half-real horse appears, for you or one you choose to ride. It is a Riding Horse with
    a Speed of 100 ft that covers 13 miles in an hour. Any damage ends the spell, and it then fades
    over a minute. Its tack vanishes 10 ft from it.
  level: 3
  school: illusion
  classes: [Wizard]
  ritual: true
  takes: 1 minute
  range_ft: 30
  point: free
  duration: 1 hour
  unsupported: [riding the steed, the minute in which it fades]
  steps:
    - summon: Riding Horse
      called: Phantom Steed
      bond:
        modifiers: [{on: base_speed, of: walk, at_least: 100}]
        triggers: [{on: damaged, steps: [{end: this}]}]
