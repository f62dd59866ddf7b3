Pseudodragon:
  size: tiny
  type: dragon
  cr: 1/4
  xp: 50
  ac: 14
  hp: 10
  hit_dice: 3d4 + 3
  speed_ft: {walk: 15, fly: 60}
  scores: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
  skills: {perception: 5, stealth: 4}
  senses_ft: {blindsight: 10, darkvision: 60}
  languages: [Common and Draconic (understood only)]
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d4 + 2, type: piercing}]
  traits: [Magic Resistance]
  unsupported: [Sting]
