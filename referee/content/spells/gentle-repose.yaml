Gentle Repose:
  summary: >-
    A corpse does not decay and cannot become Undead, and the time does not count against the
    limit for raising it.
  level: 2
  school: necromancy
  classes: [Cleric, Paladin, Wizard]
  components: VSM
  ritual: true
  range_ft: 5
  targets: {dead: true}
  offer: {not: {target: {has: Gentle Repose}}}
  duration: 10 days
  steps: [{preserve: true, only_while: {me: {status: dead}}}]
  unsupported: [spending the two copper coins that it consumes]
