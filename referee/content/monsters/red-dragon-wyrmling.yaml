Red Dragon Wyrmling:
  summary: A newly hatched dragon, already greedy, that breathes a cone of fire.
  size: medium
  type: dragon
  tags: chromatic
  cr: 4
  xp: 1100
  ac: 17
  hp: 75
  hit_dice: 10d8 + 30
  initiative: 2
  speed_ft: {walk: 30, climb: 30, fly: 60}
  scores: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [fire]
  languages: [Draconic]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d10 + 4, type: slashing}, {damage: 1d6, type: fire}]
  actions:
    - name: Fire Breath
      summary: Everyone in a 15-ft cone saves against 7d6 Fire damage; a success halves it.
      recharge: 5
      area: {shape: cone, size_ft: 15}
      steps: [{save: dex, dc: 13, half: true, on_fail: [{damage: 7d6, type: fire}]}]
