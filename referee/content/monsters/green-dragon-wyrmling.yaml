Green Dragon Wyrmling:
  summary: A newly hatched forest dragon that breathes poison.
  size: medium
  type: dragon
  tags: chromatic
  cr: 2
  xp: 450
  ac: 17
  hp: 38
  hit_dice: 7d8 + 7
  initiative: 3
  speed_ft: {walk: 30, fly: 60, swim: 30}
  scores: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
  saves: {dex: 3, wis: 2}
  skills: {perception: 4, stealth: 3}
  senses_ft: {blindsight: 10, darkvision: 60}
  immunities: [poison, poisoned]
  languages: [Draconic]
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d10 + 2, type: slashing}, {damage: 1d6, type: poison}]
  actions:
    - name: Poison Breath
      summary: Everyone in a 15-ft cone saves against 6d6 Poison damage; a success halves it.
      recharge: 5
      area: {shape: cone, size_ft: 15}
      steps: [{save: con, dc: 11, half: true, on_fail: [{damage: 6d6, type: poison}]}]
  traits: [Amphibious]
