Shrieker Fungus:
  size: medium
  type: plant
  cr: 0
  xp: 0
  ac: 5
  hp: 13
  hit_dice: 3d8
  speed_ft: {walk: 5}
  scores: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
  senses_ft: {blindsight: 30}
  immunities: [blinded, charmed, deafened, frightened]
  unsupported: [Shriek]
