Black Dragon Wyrmling:
  summary: A newly hatched swamp dragon that spits a stream of acid.
  size: medium
  type: dragon
  tags: chromatic
  cr: 2
  xp: 450
  ac: 17
  hp: 33
  hit_dice: 6d8 + 6
  initiative: 4
  speed_ft: {walk: 30, fly: 60, swim: 30}
  scores: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
  saves: {dex: 4, wis: 2}
  skills: {perception: 4, stealth: 4}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [acid]
  languages: [Draconic]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: slashing}, {damage: 1d4, type: acid}]
  actions:
    - name: Acid Breath
      summary: Everyone in a 15-ft line saves against 5d8 Acid damage; a success halves it.
      recharge: 5
      area: {shape: line, size_ft: 15}
      steps: [{save: dex, dc: 11, half: true, on_fail: [{damage: 5d8, type: acid}]}]
  traits: [Amphibious]
