Brass Dragon Wyrmling:
  summary: A talkative dragon hatchling that breathes fire or a gas that brings sleep.
  size: medium
  type: dragon
  tags: metallic
  cr: 1
  xp: 200
  ac: 15
  hp: 22
  hit_dice: 4d8 + 4
  initiative: 2
  speed_ft: {walk: 30, burrow: 15, fly: 60}
  scores: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [fire]
  languages: [Draconic]
  attacks:
    - name: Rend
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d10 + 2, type: slashing}]
  actions:
    - name: Fire Breath
      summary: Everyone in a 20-ft line saves against 4d6 Fire damage; a success halves it.
      recharge: 5
      area: {shape: line, size_ft: 20}
      steps: [{save: dex, dc: 11, half: true, on_fail: [{damage: 4d6, type: fire}]}]
    - name: Sleep Breath
      summary: >-
        Everyone in a 15-ft cone saves or is Incapacitated, and saves again as its next turn ends.
        A second failure leaves it Unconscious for a minute, or until it is damaged or woken.
      area: {shape: cone, size_ft: 15}
      steps:
        - save: con
          dc: 11
          on_fail:
            - condition: incapacitated
              until: holder_turn_end
              triggers:
                - on: turn_end
                  when: {last_turn: true}
                  steps:
                    - save_again: []
                      on_fail:
                        - {condition: unconscious, lasts: 1 minute, tags: sleep, ends_on: damaged}
