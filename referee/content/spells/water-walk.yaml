Water Walk:
  summary: >-
    Willing creatures cross any liquid as harmless solid ground, though lava's heat still burns.
    Going under or coming up takes a Bonus Action, but one that falls in goes under.
  level: 3
  school: transmutation
  classes: [Cleric, Druid, Ranger, Sorcerer]
  components: VSM
  ritual: true
  range_ft: 30
  targets: {count: 10, willing: true}
  offer: {not: {target: {has: Water Walk}}}
  duration: 1 hour
  steps:
    - effect: Water Walk
      modifiers: [{on: walks_on_water}]
