Octopus:
  size: small
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed_ft: {walk: 5, swim: 30}
  scores: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
  skills: {perception: 2, stealth: 6}
  senses_ft: {darkvision: 30}
  attacks:
    - name: Tentacles
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1, type: bludgeoning}]
  traits: [Water Breathing]
  unsupported: [Compression, Ink Cloud]
