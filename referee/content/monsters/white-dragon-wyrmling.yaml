White Dragon Wyrmling:
  summary: A feral dragon hatchling of the ice that breathes frost.
  size: medium
  type: dragon
  tags: chromatic
  cr: 2
  xp: 450
  ac: 16
  hp: 32
  hit_dice: 5d8 + 10
  initiative: 2
  speed_ft: {walk: 30, burrow: 15, fly: 60, swim: 30}
  scores: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [cold]
  languages: [Draconic]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d8 + 2, type: slashing}, {damage: 1d4, type: cold}]
  actions:
    - name: Cold Breath
      summary: Everyone in a 15-ft cone saves against 5d8 Cold damage; a success halves it.
      recharge: 5
      area: {shape: cone, size_ft: 15}
      steps: [{save: con, dc: 12, half: true, on_fail: [{damage: 5d8, type: cold}]}]
  traits:
    - name: Ice Walk
      summary: Ice and snow neither slow it nor call for a check to cross or climb.
