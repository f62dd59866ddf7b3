Violet Fungus:
  summary: A creeping mushroom whose tendrils rot what they touch.
  size: medium
  type: plant
  cr: 1/4
  xp: 50
  ac: 5
  hp: 18
  hit_dice: 4d8
  speed_ft: {walk: 5}
  scores: {str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
  senses_ft: {blindsight: 30}
  immunities: [blinded, charmed, deafened, frightened]
  multiattack: [[Rotting Touch, Rotting Touch]]
  attacks:
    - name: Rotting Touch
      bonus: 2
      reach_ft: 10
      hit: [{damage: 1d8, type: necrotic}]
