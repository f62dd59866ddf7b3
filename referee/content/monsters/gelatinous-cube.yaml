Gelatinous Cube:
  size: large
  type: ooze
  cr: 2
  xp: 450
  ac: 6
  hp: 63
  hit_dice: 6d10 + 30
  speed_ft: {walk: 15}
  scores: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
  senses_ft: {blindsight: 60}
  immunities: [acid, blinded, charmed, deafened, exhaustion, frightened, prone]
  attacks:
    - name: Pseudopod
      bonus: 4
      reach_ft: 5
      hit: [{damage: 3d6 + 2, type: acid}]
  unsupported: [Ooze Cube, Transparent, Engulf]
