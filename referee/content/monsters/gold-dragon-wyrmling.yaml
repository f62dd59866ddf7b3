Gold Dragon Wyrmling:
  summary: A noble dragon hatchling that breathes fire or a gas that saps strength.
  size: medium
  type: dragon
  tags: metallic
  cr: 3
  xp: 700
  ac: 17
  hp: 60
  hit_dice: 8d8 + 24
  initiative: 4
  speed_ft: {walk: 30, fly: 60, swim: 30}
  scores: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
  saves: {dex: 4, wis: 2}
  skills: {perception: 4, stealth: 4}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [fire]
  languages: [Draconic]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d10 + 4, type: slashing}]
  actions:
    - name: Fire Breath
      summary: Everyone in a 15-ft cone saves against 4d10 Fire damage; a success halves it.
      recharge: 5
      area: {shape: cone, size_ft: 15}
      steps: [{save: dex, dc: 13, half: true, on_fail: [{damage: 4d10, type: fire}]}]
    - name: Weakening Breath
      summary: >-
        Everyone in a 15-ft cone saves or has Disadvantage on D20 Tests of Strength and deals 1d4
        less damage, for up to a minute, with a save as each turn ends.
      area: {shape: cone, size_ft: 15}
      targets: {when: {not: {target: {has: Weakening Breath}}}}
      steps:
        - save: str
          dc: 13
          on_fail:
            - effect: Weakening Breath
              lasts: 1 minute
              repeat_save: turn_end
              modifiers:
                - {on: [attack, save, check], of: str, disadvantage: true}
                - {on: damage, add: -1d4}
  traits: [Amphibious]
