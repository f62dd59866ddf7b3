Concentration:
  summary: >-
    Keeps one spell or effect going. It ends when its holder wishes, starts another, is
    Incapacitated, or takes damage and fails a Constitution save (DC 10 or half the damage, at most
    30).
  quiet: true
  only_while: {me: {alert: true}}
  actions:
    - name: End Concentration
      summary: Let go of what you are concentrating on. It takes no action.
      label: Stop concentrating
      cost: free
      menu_if: {me: {own_spell_in_the_way: true}}
      steps: [{end: this}]

Prone:
  summary: The Prone condition, until its holder stands up.
  conditions: prone

Dying:
  summary: Unconscious at 0 Hit Points, until healed.
  quiet: true
  conditions: unconscious
  only_while: {me: {status: [dying, stable]}}

Knocked Out:
  summary: >-
    Left at 1 Hit Point by a melee attack that was meant to spare it. It is Unconscious until it is
    healed, is given first aid, or has lain for the hour of a Short Rest.
  conditions: unconscious
  lasts: 1 hour
  modifiers: [{on: out_of_the_fight}]
  triggers:
    - {on: [healed, short_rest], steps: [{end: this}]}
    - {on: effect_ends, when: {ran_out: true, me: {status: up}}, steps: [{finish_rest: short}]}

Hidden:
  summary: >-
    Invisible until it makes an attack roll or a noise, or is found: by a Search or a Passive
    Perception that meets its Stealth, or by being in an enemy's clear view as any turn ends.
  conditions: invisible
  only_while: {me: {status: up}}
  triggers:
    - {on: [attack_made, makes_noise], steps: [{end: this}]}
    - {on: [turn_end, sees_turn_end], when: {me: {found: true}}, steps: [{end: this}]}

Distracted:
  summary: The next attack roll against it by an ally of the helper has Advantage.
  until: source_turn_start
  modifiers:
    - on: attacked
      advantage: true
      spend: true
      when: {other: {ally_of: source}, not: {other: {is: source}}}

Assisted:
  summary: Advantage on its next check with the skill or tool that its helper chose.
  until: source_turn_start
  lasts: 1 minute  # For help that is given while nobody is taking turns.
  modifiers: [{on: check, of: choice, advantage: true, spend: true}]

Burning:
  summary: >-
    Takes 1d4 Fire damage as each of its turns starts, until it spends an action to drop Prone and
    roll, or the fire is doused, submerged or smothered.
  tags: single
  only_while: {me: {underwater: false}}
  triggers: [{on: turn_start, steps: [{damage: 1d4, type: fire}]}]
  actions:
    - name: Put Out the Fire
      label: Drop and roll to put out the fire
      steps: [{apply: Prone}, {end: Burning}]
