Concentration:
  only_while: {me: {alert: true}}

Prone:
  conditions: prone

Dying:
  conditions: unconscious
  only_while: {me: {status: [dying, stable]}}

Knocked Out:
  conditions: unconscious
  lasts: 1 hour
  modifiers: [{on: out_of_the_fight}]
  triggers: [{on: healed, steps: [{end: this}]}]

Hidden:
  conditions: invisible
  only_while: {me: {status: up}}
  triggers:
    - {on: [attack_made, makes_noise], steps: [{end: this}]}
    - {on: [turn_end, sees_turn_end], when: {me: {found: true}}, steps: [{end: this}]}
