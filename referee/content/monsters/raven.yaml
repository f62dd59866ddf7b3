Raven:
  summary: A clever black bird that imitates sounds.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 2
  hit_dice: 1d4
  speed_ft: {walk: 10, fly: 50}
  scores: {str: 2, dex: 14, con: 10, int: 5, wis: 13, cha: 6}
  skills: {perception: 3}
  attacks:
    - name: Beak
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1, type: piercing}]
  traits:
    - name: Mimicry
      summary: Imitates simple sounds. A DC 10 Insight check tells them from the real thing.
