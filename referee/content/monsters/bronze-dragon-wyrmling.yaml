Bronze Dragon Wyrmling:
  size: medium
  type: dragon
  tags: metallic
  cr: 2
  xp: 450
  ac: 15
  hp: 39
  hit_dice: 6d8 + 12
  initiative: 2
  speed_ft: {walk: 30, fly: 60, swim: 30}
  scores: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [lightning]
  languages: [Draconic]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d10 + 3, type: slashing}]
  actions:
    - name: Lightning Breath
      summary: Everyone in a 40-ft line saves against 3d10 Lightning damage; a success halves it.
      recharge: 5
      area: {shape: line, size_ft: 40}
      steps: [{save: dex, dc: 12, half: true, on_fail: [{damage: 3d10, type: lightning}]}]
  traits: [Amphibious]
  unsupported: [Repulsion Breath]
