Troll:
  size: large
  type: giant
  cr: 5
  xp: 1800
  ac: 15
  hp: 94
  hit_dice: 9d10 + 45
  speed_ft: {walk: 30}
  scores: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
  skills: {perception: 5}
  senses_ft: {darkvision: 60}
  languages: [Giant]
  multiattack: [[Rend, Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 7
      reach_ft: 10
      hit: [{damage: 2d6 + 4, type: slashing}]
  unsupported: [Loathsome Limbs, Regeneration, Charge]
