Pony:
  summary: A small, steady mount.
  size: medium
  type: beast
  cr: 1/8
  xp: 25
  ac: 10
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 40}
  scores: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
  saves: {str: 4}
  attacks:
    - name: Hooves
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d4 + 2, type: bludgeoning}]
