Haste:
  summary: >-
    A willing creature has double Speed, +2 AC, Advantage on Dexterity saves and one more action
    each turn, for a single attack, Dash, Disengage, Hide or Utilize. When it ends, the creature
    is Incapacitated with Speed 0 until its next turn ends.
  level: 3
  school: transmutation
  classes: [Sorcerer, Wizard]
  components: VSM
  range_ft: 30
  targets: {willing: true, sight: true}
  offer: {not: {target: {has: Haste}}}
  concentration: true
  duration: 1 minute
  steps:
    - extra_action: &hasted [one attack, dash, disengage, hide, utilize]
      when: {not: {target: {has: [Haste, Potion of Speed's Haste]}}}
    - effect: Haste
      modifiers:
        - {on: speed, multiply: 2}
        - {on: ac, add: 2}
        - {on: save, of: dex, advantage: true}
      triggers:
        - {on: turn_start, once_per_turn: true, steps: [{extra_action: *hasted}]}
        - {on: effect_ends, steps: [{apply: Lethargy}]}
