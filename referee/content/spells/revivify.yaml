Revivify:
  summary: >-
    A creature that died within the last minute, and not of old age, lives again with 1 Hit Point.
    Lost body parts stay lost.
  level: 3
  school: necromancy
  classes: [Cleric, Druid, Paladin, Ranger]
  components: VSM
  material: {item: Flawless Diamond, cost_gp: 300, consumed: true}
  range_ft: 5
  targets: {dead: true, when: {target: {risen: false}}}
  needs: a body that has not been made into an Undead
  offer: {target: {ally_of: me}}
  steps: [{revive_within: 1 minute}]
