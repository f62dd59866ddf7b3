Draft Horse:
  summary: A strong horse bred to pull loads.
  size: large
  type: beast
  cr: 1/4
  xp: 50
  ac: 10
  hp: 15
  hit_dice: 2d10 + 4
  speed_ft: {walk: 40}
  scores: {str: 18, dex: 10, con: 15, int: 2, wis: 11, cha: 7}
  attacks:
    - name: Hooves
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d4 + 4, type: bludgeoning}]
