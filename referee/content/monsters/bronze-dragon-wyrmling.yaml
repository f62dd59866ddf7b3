Bronze Dragon Wyrmling:
  summary: A coastal dragon hatchling that breathes lightning or blasts foes away.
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
    - name: Repulsion Breath
      summary: Everyone in a 30-ft cone saves against being thrown back 30 ft and falling Prone.
      area: {shape: cone, size_ft: 30}
      steps: [{save: str, dc: 12, on_fail: [{push_ft: 30}, {apply: Prone}]}]
  traits: [Amphibious]
