Mummy:
  size: medium
  type: undead
  cr: 3
  xp: 700
  ac: 11
  hp: 58
  hit_dice: 9d8 + 18
  speed_ft: {walk: 20}
  scores: {str: 16, dex: 8, con: 15, int: 6, wis: 12, cha: 12}
  saves: {wis: 3}
  senses_ft: {darkvision: 60}
  vulnerabilities: [fire]
  immunities: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
  languages: [Common plus two other languages]
  attacks:
    - name: Rotting Fist
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d10 + 3, type: bludgeoning}, {damage: 3d6, type: necrotic}]
  unsupported: ["Rotting Fist: what follows its damage", Dreadful Glare, Multiattack]
