# A flame is an effect on whoever carries it, so its light goes where they go.

Torch:
  summary: >-
    Lit with a Tinderbox as a Bonus Action and held in one hand, it gives Bright Light for 20 ft and
    Dim Light for 20 more, for an hour. As a Simple Melee weapon it deals 1 Fire damage.
  cost_cp: 1
  weight_lb: 1
  consumable: true
  actions:
    - &kindle
      name: Torch
      label: Light a torch
      cost: bonus
      requires: {me: {has: [Tinderbox, Torchlight, Candlelight, Lamplight], free_hand: true}}
      needs: a Tinderbox or a flame, and a free hand
      menu_if: {me: {in_light: [dim, dark]}}
      duration: 1 hour
      steps:
        - zone: carried
          effect: Torchlight
          tags: [hand, flame]
          stacks: true
          zones:
            - {area: {shape: emanation, size_ft: 20}, light: bright}
            - {area: {shape: emanation, size_ft: 40}, light: dim}
          attacks: [{name: Lit Torch, bonus: str + pb, reach_ft: 5, hit: [{damage: 1, type: fire}]}]
          actions:
            - &douse
              name: Put Out the Torch
              label: Put out the torch
              cost: free
              menu_if: {in_a_fight: false}
              steps: [{end: this}]

Candle:
  summary: >-
    Lit with a Tinderbox as a Bonus Action and held in one hand, it gives Bright Light for 5 ft and
    Dim Light for 5 more, for an hour.
  cost_cp: 1
  consumable: true
  actions:
    - <<: *kindle
      name: Candle
      label: Light a candle
      steps:
        - zone: carried
          effect: Candlelight
          tags: [hand, flame]
          stacks: true
          zones:
            - {area: {shape: emanation, size_ft: 5}, light: bright}
            - {area: {shape: emanation, size_ft: 10}, light: dim}
          actions: [{<<: *douse, name: Put Out the Candle, label: Put out the candle}]

Lamp:
  summary: >-
    Lit with a Tinderbox as a Bonus Action, it gives Bright Light for 15 ft and Dim Light for 30
    more. A flask of Oil lasts 6 hours, which need not be in one stretch.
  cost_cp: 50
  weight_lb: 1
  charges: 0
  actions:
    - &light
      name: Lamp
      label: Light the lamp
      cost: bonus
      requires: {me: {has: [Tinderbox, Torchlight, Candlelight]}, not: {me: {has: Lamplight}}}
      needs: a Tinderbox or a flame, and no other lamp alight
      menu_if: {me: {in_light: [dim, dark]}}
      steps:
        - &lamplight
          zone: carried
          effect: Lamplight
          only_while: {me: {has: Lamp}}
          zones:
            - {area: {shape: emanation, size_ft: 15}, light: bright}
            - {area: {shape: emanation, size_ft: 45}, light: dim}
          triggers: [{on: effect_ends, steps: [{keep_oil: true}]}]
          actions:
            - &snuff
              <<: *douse
              name: Put Out the Lamp
              label: Put out the lamp
              cost: action
              kind: utilize
        - {burn_oil: Lamplight}

Hooded Lantern:
  summary: >-
    As a Lamp, with Bright Light for 30 ft and Dim Light for 30 more. A Bonus Action lowers its
    hood, which leaves only Dim Light for 5 ft, or raises it.
  cost_cp: 500
  weight_lb: 2
  charges: 0
  actions:
    - <<: *light
      name: Hooded Lantern
      label: Light the hooded lantern
      steps:
        - <<: *lamplight
          only_while: {me: {has: Hooded Lantern}}
          zones:
            - area: {shape: emanation, size_ft: 30}
              light: bright
              when: &up {at_least: [0, count]}
            - {area: {shape: emanation, size_ft: 60}, light: dim, when: *up}
            - {area: {shape: emanation, size_ft: 5}, light: dim}
          actions:
            - *snuff
            - name: Turn the Hood
              label: Lower or raise the lantern's hood
              cost: bonus
              steps: [{recount: 1 - count}]
        - {burn_oil: Lamplight}

Bullseye Lantern:
  summary: As a Lamp, with Bright Light in a 60-ft Cone and Dim Light for 60 ft beyond.
  cost_cp: 1000
  weight_lb: 2
  charges: 0
  actions:
    - <<: *light
      name: Bullseye Lantern
      label: Light the bullseye lantern and shine it
      area: &beam {shape: cone, size_ft: 120}
      aim: foe
      steps:
        - <<: *lamplight
          zone: there
          only_while: {me: {has: Bullseye Lantern}}
          zones: [{area: {shape: cone, size_ft: 60}, light: bright}, {area: *beam, light: dim}]
          actions:
            - *snuff
            - name: Aim the Lantern
              label: Shine the lantern
              cost: free
              once_per_turn: true
              area: *beam
              aim: foe
              offer: {target: {in_light: dark}}
              steps: [{turn_zone: true}]
        - {burn_oil: Lamplight, to: me}
