Blue Dragon Wyrmling:
  summary: A newly hatched desert dragon that burrows, flies and spits lightning.
  size: medium
  type: dragon
  tags: chromatic
  cr: 3
  xp: 700
  ac: 17
  hp: 65
  hit_dice: 10d8 + 20
  initiative: 2
  speed_ft: {walk: 30, burrow: 15, fly: 60}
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
      hit: [{damage: 1d10 + 3, type: slashing}, {damage: 1d6, type: lightning}]
  actions:
    - name: Lightning Breath
      summary: Everyone in a 30-ft line saves against 6d6 Lightning damage; a success halves it.
      recharge: 5
      area: {shape: line, size_ft: 30}
      steps: [{save: dex, dc: 12, half: true, on_fail: [{damage: 6d6, type: lightning}]}]
