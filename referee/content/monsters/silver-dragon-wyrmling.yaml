Silver Dragon Wyrmling:
  summary: A kindly dragon hatchling that breathes frost or a paralysing gas.
  size: medium
  type: dragon
  tags: metallic
  cr: 2
  xp: 450
  ac: 17
  hp: 45
  hit_dice: 6d8 + 18
  initiative: 2
  speed_ft: {walk: 30, fly: 60}
  scores: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [cold]
  languages: [Draconic]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d10 + 4, type: piercing}]
  actions:
    - name: Cold Breath
      summary: Everyone in a 15-ft cone saves against 4d8 Cold damage; a success halves it.
      recharge: 5
      area: {shape: cone, size_ft: 15}
      steps: [{save: con, dc: 13, half: true, on_fail: [{damage: 4d8, type: cold}]}]
    - name: Paralyzing Breath
      summary: >-
        Everyone in a 15-ft cone saves or is Incapacitated, and saves again as its next turn ends.
        A second failure leaves it Paralyzed for up to a minute, with a save as each turn ends.
      area: {shape: cone, size_ft: 15}
      steps:
        - save: con
          dc: 13
          on_fail:
            - condition: incapacitated
              until: holder_turn_end
              triggers:
                - on: turn_end
                  when: {last_turn: true}
                  steps:
                    - save_again: []
                      on_fail: [{condition: paralyzed, lasts: 1 minute, repeat_save: turn_end}]
          against: paralyzed
