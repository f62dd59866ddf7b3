Phantasmal Killer:
  summary: >-
    A creature in sight meets its worst fear. If it fails a Wisdom save it takes the Psychic damage
    and has Disadvantage on checks and attacks; otherwise it takes half, and that is all. It saves
    again as each of its turns ends, to end the spell or take the damage anew.
  level: 4
  school: illusion
  classes: [Bard, Wizard]
  range_ft: 120
  targets: {sight: true}
  concentration: true
  duration: 1 minute
  steps:
    - save: wis
      half: true
      on_fail:
        - &dread {damage: (4 + upcast)d10, type: psychic}
        - effect: Phantasmal Killer
          modifiers: [{on: [attack, check], disadvantage: true}]
          triggers: [{on: turn_end, steps: [{save_again: [{end: this}], on_fail: [*dread]}]}]
