Cockatrice:
  size: small
  type: monstrosity
  cr: 1/2
  xp: 100
  ac: 11
  hp: 22
  hit_dice: 5d6 + 5
  speed_ft: {walk: 20, fly: 40}
  scores: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
  senses_ft: {darkvision: 60}
  immunities: [petrified]
  attacks:
    - name: Petrifying Bite
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d4 + 1, type: piercing}]
  unsupported: ["Petrifying Bite: what follows its damage"]
