Ghast:
  size: medium
  type: undead
  cr: 2
  xp: 450
  ac: 13
  hp: 36
  hit_dice: 8d8
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 17, con: 10, int: 11, wis: 10, cha: 8}
  saves: {wis: 2}
  senses_ft: {darkvision: 60}
  resistances: [necrotic]
  immunities: [poison, charmed, exhaustion, poisoned]
  languages: [Common]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: piercing}, {damage: 2d8, type: necrotic}]
    - name: Claw
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: slashing}]
  unsupported: [Stench, "Claw: what follows its damage"]
