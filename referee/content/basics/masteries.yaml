# Each is held by a character who has the mastery of some weapon with that property.
Cleave Mastery:
  summary: >-
    Once a turn, a melee hit allows one more attack with the weapon, at a second creature that is in
    reach and within 5 ft of the first. Its damage gets no positive ability modifier.
  actions:
    - name: Cleave
      label: Cleave into {target}
      cost: free
      once_per_turn: true
      trigger: {on: attack_made, when: {mastery: cleave, attack: melee, attack_hit: true}}
      range_ft: 10
      targets: {others: true}
      steps: [{cleave: true}]

Graze Mastery:
  summary: >-
    A miss still deals damage of the weapon's type, equal to the attack's ability modifier. Nothing
    else adds to it.
  actions:
    - name: Graze
      cost: free
      order: always
      trigger: {on: miss, when: {mastery: graze, at_least: [attack_mod, 1]}}
      steps: [{graze: true, to: other}]

Nick Mastery:
  summary: >-
    Once a turn, the extra attack of the Light property is part of the Attack action, and leaves the
    Bonus Action free. Either of the two weapons may be the one with Nick.

Push Mastery:
  summary: A hit can drive a Large or smaller creature up to 10 ft straight back, with no save.
  actions:
    - name: Push
      label: Push the target 10 ft away
      cost: free
      amount: 10
      trigger:
        on: after_hit
        when: {mastery: push, other: {size_at_most: large, status: [up, dying, stable]}}
      steps: [{push_ft: amount, to: other}]

Sap Mastery:
  summary: A hit gives the target Disadvantage on its next attack roll before your next turn.
  triggers:
    - on: after_hit
      when: {mastery: sap}
      steps:
        - effect: Sapped
          to: other
          until: source_turn_start
          modifiers: [{on: attack, disadvantage: true, spend: true}]

Slow Mastery:
  summary: >-
    A hit that deals damage can take 10 ft from the target's Speed until your next turn. More such
    hits take no more.
  actions:
    - name: Slow
      cost: free
      order: always
      trigger: {on: after_hit, when: {mastery: slow, at_least: [damage, 1], other: {status: up}}}
      steps:
        - {effect: Slowed, to: other, until: source_turn_start, modifiers: [{on: speed, add: -10}]}

Topple Mastery:
  summary: >-
    A hit can force a Constitution save against falling Prone. The DC is 8 + the attack's ability
    modifier + your Proficiency Bonus.
  actions:
    - name: Topple
      cost: free
      order: always
      trigger:
        on: after_hit
        when: {mastery: topple, other: {status: up}, not: {other: {condition: prone}}}
      steps: [{save: con, to: other, dc: 8 + attack_mod + pb, on_fail: [{apply: Prone}]}]

Vex Mastery:
  summary: >-
    A hit that deals damage gives Advantage on your next attack roll against that target, until your
    next turn ends.
  triggers:
    - on: after_hit
      when: {mastery: vex, at_least: [damage, 1], other: {status: [up, dying, stable]}}
      steps:
        - effect: Vex
          about: other
          until: source_turn_end
          modifiers:
            - {on: attack, advantage: true, spend: true, when: {other: {singled_out: true}}}
