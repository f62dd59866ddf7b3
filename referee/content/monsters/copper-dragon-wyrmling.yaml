Copper Dragon Wyrmling:
  summary: A playful dragon hatchling that breathes acid or a gas that slows.
  size: medium
  type: dragon
  tags: metallic
  cr: 1
  xp: 200
  ac: 16
  hp: 22
  hit_dice: 4d8 + 4
  initiative: 3
  speed_ft: {walk: 30, climb: 30, fly: 60}
  scores: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, wis: 2}
  skills: {perception: 4, stealth: 3}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [acid]
  languages: [Draconic]
  attacks:
    - name: Rend
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d10 + 2, type: slashing}]
  actions:
    - name: Acid Breath
      summary: Everyone in a 20-ft line saves against 4d8 Acid damage; a success halves it.
      recharge: 5
      area: {shape: line, size_ft: 20}
      steps: [{save: dex, dc: 11, half: true, on_fail: [{damage: 4d8, type: acid}]}]
    - name: Slowing Breath
      summary: >-
        Everyone in a 15-ft cone saves or, until its next turn ends, has half its Speed, no
        Reaction, and only one of an action and a Bonus Action.
      area: {shape: cone, size_ft: 15}
      steps:
        - save: con
          dc: 11
          on_fail:
            - effect: Slowing Breath
              until: holder_turn_end
              modifiers:
                - {on: speed, multiply: 0.5}
                - {on: forbid, of: reaction}
                - {on: forbid, of: bonus, when: {me: {has_spent: action}}}
                - {on: forbid, of: action, when: {me: {has_spent: bonus}}}
