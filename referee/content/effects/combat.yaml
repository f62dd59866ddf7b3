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

Burning:
  summary: >-
    Takes 1d4 Fire damage as each of its turns starts, until it spends an action to drop Prone and
    roll, or the fire is doused or smothered.
  triggers: [{on: turn_start, steps: [{damage: 1d4, type: fire}]}]
  actions:
    - name: Put Out the Fire
      label: Drop and roll to put out the fire
      steps: [{apply: Prone}, {end: Burning}]
