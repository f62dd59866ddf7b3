Giant Hyena:
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 12
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 50}
  scores: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
  skills: {perception: 3}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: piercing}]
  unsupported: [Rampage]
