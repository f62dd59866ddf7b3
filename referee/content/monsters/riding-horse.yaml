Riding Horse:
  summary: A fast horse for the road.
  size: large
  type: beast
  cr: 1/4
  xp: 50
  ac: 11
  hp: 13
  hit_dice: 2d10 + 2
  speed_ft: {walk: 60}
  scores: {str: 16, dex: 13, con: 12, int: 2, wis: 11, cha: 7}
  attacks:
    - name: Hooves
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: bludgeoning}]
