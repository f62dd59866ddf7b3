Gaseous Form:
  summary: >-
    A willing creature turns to mist with its gear. It can only fly, at 10 ft, can share another's
    space and slip through cracks, but not into liquid. It resists Bludgeoning, Piercing and
    Slashing damage, cannot be Prone, and has Advantage on Strength, Dexterity and Constitution
    saves. It cannot speak, attack, cast spells or handle things. Its Magic action, or 0 Hit Points,
    ends this.
  level: 3
  school: transmutation
  classes: [Sorcerer, Warlock, Wizard]
  components: VSM
  range_ft: 5
  targets: {count: 1 + upcast, willing: true}
  concentration: true
  duration: 1 hour
  steps:
    - effect: Gaseous Form
      tags: [shape-shift, gaseous]
      only_while: {me: {status: up}}
      modifiers:
        - {on: base_speed, of: fly, at_least: 10, at_most: 10}
        - {on: speed, of: [walk, swim, climb, burrow], at_most: 0}
        - {on: enters_space}
        - {on: resistance, of: [bludgeoning, piercing, slashing]}
        - {on: immunity, of: prone}
        - {on: save, of: [str, dex, con], advantage: true}
        - {on: forbid, of: [speech, attack, spells, utilize, items]}
      triggers:
        - {on: effect_starts, steps: [{end: Prone}]}
        - {on: effect_ends, steps: [{fit_space: true}]}
      actions:
        - {name: End Gaseous Form, label: End Gaseous Form, kind: magic, steps: [{end: this}]}
