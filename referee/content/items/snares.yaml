# Gear that is laid on the ground, or that binds a creature.

Ball Bearings:
  summary: >-
    Spilled over a 10-ft square within 10 ft. Whoever enters it falls Prone on a failed DC 10
    Dexterity save, once in a turn. Gathering them up takes 10 minutes.
  cost_cp: 100
  weight_lb: 2
  consumable: true
  actions:
    - &lay
      name: Ball Bearings
      label: Spill ball bearings
      kind: utilize
      range_ft: 10
      point: any
      aim: foe
      steps:
        - zone: there
          stacks: true
          zones:
            - area: {shape: cube, size_ft: 10}
              only_for: &afoot {me: {airborne: false}}
              triggers:
                - on: enter
                  once_per_turn: true
                  steps: [{save: dex, dc: 10, on_fail: [{apply: Prone}]}]
          actions:
            - &gather
              name: Gather the Ball Bearings
              takes: 10 minutes
              requires: {zone_within_ft: 10}
              needs: them to be within 10 ft
              steps: [{gain: {Ball Bearings: 1}}, {end: this}]

Caltrops:
  summary: >-
    Spread over a square within 5 ft. Whoever enters it and fails a DC 15 Dexterity save takes 1
    Piercing damage and has Speed 0 until its next turn. Gathering them up takes 10 minutes.
  cost_cp: 100
  weight_lb: 2
  consumable: true
  actions:
    - <<: *lay
      name: Caltrops
      label: Spread caltrops
      range_ft: 5
      steps:
        - zone: there
          stacks: true
          zones:
            - area: &square {shape: cube, size_ft: 5}
              only_for: *afoot
              triggers:
                - on: enter
                  once_per_turn: true
                  steps:
                    - save: dex
                      dc: 15
                      on_fail:
                        - {damage: 1, type: piercing}
                        - effect: Lamed
                          until: holder_turn_start
                          modifiers: &still [{on: speed, at_most: 0}]
          actions:
            - {<<: *gather, name: Gather the Caltrops, steps: [{gain: {Caltrops: 1}}, {end: this}]}

Hunting Trap:
  summary: >-
    Set on a square within 5 ft. The first to step there and fail a DC 13 Dexterity save takes 1d4
    Piercing damage and is held by its chain, until it or a creature beside it spends an action and
    passes a DC 13 Athletics check. Each failure deals it 1 Piercing damage.
  cost_cp: 500
  weight_lb: 25
  consumable: true
  actions:
    - <<: *lay
      name: Hunting Trap
      label: Set a hunting trap
      range_ft: 5
      point: empty
      steps:
        - zone: there
          stacks: true
          zones:
            - area: *square
              only_for: *afoot
              triggers:
                - on: enter
                  steps:
                    - save: dex
                      dc: 13
                      on_fail:
                        - {damage: 1d4, type: piercing}
                        - effect: Trapped
                          modifiers: *still
                          actions:
                            - name: Pry the Trap Open
                              steps:
                                - &pry
                                  check: athletics
                                  dc: 13
                                  on_success: [{end: this}]
                                  on_fail: [{damage: 1, type: piercing, to: me}]
                          triggers: [{on: rescued, steps: [{<<: *pry, to: other}]}]
                    - {end: this}

Rope:
  summary: >-
    A DC 10 Sleight of Hand check ties a knot. Tied round the legs of a creature that is Grappled,
    Incapacitated or Restrained, it Restrains until a DC 15 Acrobatics or DC 20 Athletics check.
  cost_cp: 100
  weight_lb: 5
  actions:
    - &bind
      name: Rope
      label: Tie {target} up
      kind: utilize
      range_ft: 5
      aim: foe
      targets: {others: true, when: {target: {condition: [grappled, incapacitated, restrained]}}}
      offer: {not: {target: {has: Bound}}}
      steps:
        - check: sleight of hand
          dc: 10
          to: me
          on_success:
            - {use_up: this}
            - &bound
              effect: Bound
              to: other
              condition: restrained
              count: 15  # The DC to slip out.
              triggers:
                - on: rescued
                  steps:
                    - {end: this, when: {not: {other: {is: me}}}}
                    - &slip
                      check: acrobatics
                      dc: count
                      on_success: &freed [{end: this}]
                      when: {other: {is: me}}
              actions:
                - {name: Slip the Bonds, steps: [{<<: *slip, when: null}]}
                - name: Burst the Bonds
                  steps: [{check: athletics, dc: 20, on_success: *freed}]

Chain:
  summary: >-
    On a DC 13 Athletics check it binds the legs of a creature that is Grappled, Incapacitated or
    Restrained, and Restrains until a DC 18 Acrobatics or DC 20 Athletics check.
  cost_cp: 500
  weight_lb: 10
  actions:
    - <<: *bind
      name: Chain
      label: Chain {target} up
      steps:
        - check: athletics
          dc: 13
          to: me
          on_success:
            - {use_up: this}
            - {<<: *bound, count: 18}

Manacles:
  summary: >-
    On a DC 13 Sleight of Hand check they bind a Small or Medium creature that is Grappled,
    Incapacitated or Restrained. It has Disadvantage on attacks until a DC 20 Sleight of Hand or DC
    25 Athletics check. Fixed in place, by a Chain or Iron Spikes, they Restrain too. Thieves' Tools
    open them at DC 15.
  cost_cp: 200
  weight_lb: 6
  actions:
    - <<: *bind
      name: Manacles
      label: Put manacles on {target}
      targets:
        others: true
        when:
          target: {condition: [grappled, incapacitated, restrained], size_at_most: medium}
          not: {target: {size_at_most: tiny}}
      choices: [loose, fixed]
      default_choice: loose
      requires: {any: [{choice: loose}, {me: {has: [Chain, Iron Spikes]}}]}
      needs: a Small or Medium creature that is held or helpless and, to fix them, a Chain or spikes
      offer: {not: {target: {has: Manacled}}}
      steps:
        - check: sleight of hand
          dc: 13
          to: me
          on_success:
            - {use_up: this}
            - effect: Manacled
              to: other
              modifiers: [{on: attack, disadvantage: true}]
              triggers: [{on: effect_ends, steps: [{end: Fixed in Place}]}]
              actions:
                - name: Slip the Manacles
                  steps: [{check: sleight of hand, dc: 20, on_success: *freed}]
                - name: Burst the Manacles
                  steps: [{check: athletics, dc: 25, on_success: *freed}]
            - {effect: Fixed in Place, to: other, when: {choice: fixed}, condition: restrained}
