# Each is also an item of the same name, which is one dose.

Assassin's Blood:
  summary: >-
    Swallowed. A DC 10 Constitution save against 1d12 Poison damage, halved on a success, and
    being Poisoned for 24 hours.
  delivery: ingested
  cost_cp: 15000
  steps:
    - save: con
      dc: 10
      half: true
      on_fail: [{damage: 1d12, type: poison}, {condition: poisoned, lasts: 24 hours}]

Burnt Othur Fumes:
  summary: >-
    Breathed. A DC 13 Constitution save against 3d6 Poison damage. After a failure the victim saves
    again as each of its turns starts, against 1d6 more, until it has succeeded three times.
  delivery: inhaled
  cost_cp: 50000
  steps:
    - save: con
      dc: 13
      on_fail:
        - {damage: 3d6, type: poison}
        - effect: Burnt Othur Fumes
          triggers:
            - on: turn_start
              steps:
                - save_again: [{recount: count + 1}, {end: this, when: {at_least: [count, 3]}}]
                  on_fail: [{damage: 1d6, type: poison}]

Crawler Mucus:
  summary: >-
    Touched. A DC 13 Constitution save against being Poisoned and Paralyzed for a minute, repeated
    as each of the victim's turns ends.
  delivery: contact
  cost_cp: 20000
  steps:
    - save: con
      dc: 13
      succeeds_if: &immune {target: {immune_to: poisoned}}
      on_fail: [{condition: [poisoned, paralyzed], lasts: 1 minute, repeat_save: turn_end}]

Essence of Ether:
  summary: >-
    Breathed. A DC 15 Constitution save against being Poisoned and Unconscious for 8 hours. Damage,
    or a shake as an action, wakes the victim, who stays Poisoned.
  delivery: inhaled
  cost_cp: 30000
  steps:
    - save: con
      dc: 15
      succeeds_if: *immune
      on_fail:
        - condition: poisoned
          lasts: 8 hours
          triggers: &drugged [{on: effect_ends, steps: [{end: Drugged Sleep}]}]
        - &shakable_sleep
          effect: Drugged Sleep
          condition: unconscious
          tags: sleep
          ends_on: damaged

Malice:
  summary: Breathed. A DC 15 Constitution save against being Poisoned and Blinded for an hour.
  delivery: inhaled
  cost_cp: 25000
  steps:
    - save: con
      dc: 15
      succeeds_if: *immune
      on_fail: [{condition: [poisoned, blinded], lasts: 1 hour}]

Midnight Tears:
  summary: >-
    Swallowed, it does nothing until midnight. Then comes a DC 17 Constitution save against 9d6
    Poison damage, halved on a success. Whatever ends the Poisoned condition clears it before then.
  delivery: ingested
  cost_cp: 150000
  steps:
    - effect: Midnight Tears
      tags: poisoned
      stacks: true
      triggers:
        - on: midnight
          steps:
            - {end: this}
            - {save: con, dc: 17, half: true, on_fail: [{damage: 9d6, type: poison}]}

Oil of Taggit:
  summary: >-
    Touched. A DC 13 Constitution save against being Poisoned and Unconscious for 24 hours. Damage
    wakes the victim, who stays Poisoned.
  delivery: contact
  cost_cp: 40000
  steps:
    - save: con
      dc: 13
      succeeds_if: *immune
      on_fail:
        - {condition: poisoned, lasts: 24 hours, triggers: *drugged}
        - {effect: Drugged Sleep, condition: unconscious, ends_on: damaged}

Pale Tincture:
  summary: >-
    Swallowed. A DC 16 Constitution save against 1d6 Poison damage and being Poisoned, repeated
    every 24 hours against 1d6 more until seven have succeeded. Until then nothing heals its damage.
  delivery: ingested
  cost_cp: 25000
  steps:
    - save: con
      dc: 16
      on_fail:
        # This effect counts the damage, and the next one the successes.
        - condition: poisoned
          modifiers: [{on: healing_taken, at_most: "max(0, max_hp - hp - count)"}]
          triggers:
            - {on: damaged, when: {cause: Pale Tincture}, steps: [{recount: count + damage}]}
            - {on: effect_ends, steps: [{end: Pale Tincture's Course}]}
        - effect: Pale Tincture's Course
          when: &tainted {me: {has: Pale Tincture}}
          lasts: 24 hours
          triggers:
            - on: effect_ends
              when: {<<: *tainted, ran_out: true}
              steps:
                - save: con
                  dc: 16
                  against: poisoned
                  on_fail: [{damage: 1d6, type: poison}, {start_over: 24 hours, count: count}]
                  on_success:
                    - {start_over: 24 hours, count: count + 1}
                    - {end: Pale Tincture, when: {at_least: [count + 1, 7]}}
        - {damage: 1d6, type: poison}

Purple Worm Poison:
  summary: By a wound. A DC 21 Constitution save against 10d6 Poison damage, halved on a success.
  delivery: injury
  cost_cp: 200000
  steps: [{save: con, dc: 21, half: true, on_fail: [{damage: 10d6, type: poison}]}]

Serpent Venom:
  summary: By a wound. A DC 11 Constitution save against 3d6 Poison damage, halved on a success.
  delivery: injury
  cost_cp: 20000
  steps: [{save: con, dc: 11, half: true, on_fail: [{damage: 3d6, type: poison}]}]

Spider's Sting:
  summary: >-
    By a wound. A DC 13 Constitution save against being Poisoned for an hour, and on a failure by 5
    or more Unconscious too. Damage, or a shake as an action, wakes the victim, who stays Poisoned.
  delivery: injury
  cost_cp: 20000
  steps:
    - save: con
      dc: 13
      succeeds_if: *immune
      on_fail:
        - {condition: poisoned, lasts: 1 hour, triggers: *drugged}
        - {<<: *shakable_sleep, when: {failed_by: 5}}

Torpor:
  summary: Swallowed. A DC 15 Constitution save against being Poisoned, at half Speed, for 4d6 hours.
  delivery: ingested
  cost_cp: 60000
  steps:
    - save: con
      dc: 15
      on_fail: [{for_hours: 4d6, condition: poisoned, modifiers: [{on: speed, multiply: 0.5}]}]

Truth Serum:
  summary: >-
    Swallowed. A DC 11 Constitution save against being Poisoned for an hour, in which the victim
    cannot tell what it knows to be a lie.
  delivery: ingested
  cost_cp: 15000
  steps: [{save: con, dc: 11, on_fail: [{condition: poisoned, lasts: 1 hour}]}]

Wyvern Poison:
  summary: By a wound. A DC 14 Constitution save against 7d6 Poison damage, halved on a success.
  delivery: injury
  cost_cp: 120000
  steps: [{save: con, dc: 14, half: true, on_fail: [{damage: 7d6, type: poison}]}]
