Guard:
  summary: A sentry with a spear and a shield.
  size: medium
  type: humanoid
  cr: 1/8
  xp: 25
  ac: 16
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 30}
  scores: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
  skills: {perception: 2}
  languages: [Common]
  gear: [Chain Shirt, Shield, Spear]
  attacks:
    - name: Spear
      bonus: 3
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 1d6 + 1, type: piercing}]
