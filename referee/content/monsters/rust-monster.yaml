Rust Monster:
  size: medium
  type: monstrosity
  cr: 1/2
  xp: 100
  ac: 14
  hp: 33
  hit_dice: 6d8 + 6
  speed_ft: {walk: 40}
  scores: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d8 + 1, type: piercing}]
  unsupported: [Iron Scent, Antennae, Destroy Metal, Reflexive Antennae, Multiattack]
