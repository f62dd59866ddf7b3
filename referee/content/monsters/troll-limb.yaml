Troll Limb:
  size: small
  type: giant
  cr: 1/2
  xp: 100
  ac: 13
  hp: 14
  hit_dice: 4d6
  speed_ft: {walk: 20}
  scores: {str: 18, dex: 12, con: 10, int: 1, wis: 9, cha: 1}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Rend
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d4 + 4, type: slashing}]
  unsupported: [Regeneration, Troll Spawn]
