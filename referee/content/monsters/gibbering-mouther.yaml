Gibbering Mouther:
  summary: A mound of eyes and mouths whose babble addles those who hear it.
  size: medium
  type: aberration
  cr: 2
  xp: 450
  ac: 9
  hp: 52
  hit_dice: 7d8 + 21
  speed_ft: {walk: 20, swim: 20}
  scores: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
  senses_ft: {darkvision: 60}
  immunities: [prone]
  attacks:
    - name: Bite
      bonus: 2
      reach_ft: 5
      hit: [{damage: 2d6, type: piercing}, {apply: Prone, when: {target: {size_at_most: medium}}}]
  actions:
    - name: Blinding Spittle
      summary: >-
        Everyone in a 10-ft sphere saves against 2d6 Radiant damage and being Blinded until the
        user's next turn ends.
      recharge: 5
      area: {shape: sphere, size_ft: 10}
      range_ft: 30
      steps:
        - save: dex
          dc: 10
          on_fail: [{damage: 2d6, type: radiant}, {condition: blinded, until: source_turn_end}]
  traits:
    - name: Aberrant Ground
      summary: The ground within 10 ft of it is Difficult Terrain.
      zones: [{area: {shape: emanation, size_ft: 10}, difficult: true}]
    - name: Gibbering
      summary: >-
        Unless it is Incapacitated, whoever starts a turn within 20 ft makes a DC 10 Wisdom save
        or spends the turn by a d8. On 1 to 4 it does nothing, on 5 or 6 it wanders off, and on 7
        or 8 it strikes at a random creature in reach.
      zones:
        - area: {shape: emanation, size_ft: 20}
          when: {me: {alert: true}}
          triggers:
            - on: about_to_act
              steps:
                - save: wis
                  dc: 10
                  on_fail:
                    - {roll_on_d: 8, rows: {5: [{wander: true}], 7: [{lash_out: random}]}}
                    - {mark: turn over}
    - name: Absorb
      summary: A creature that its Bite brings to 0 Hit Points dies, and only its gear is left.
      triggers: [{on: felled, when: {cause: Bite}, steps: [{kill: true, to: other}]}]
