Silver Dragon Wyrmling:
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
  unsupported: [Paralyzing Breath]
