Axe Beak:
  summary: A tall flightless bird that runs prey down and chops at it.
  size: large
  type: monstrosity
  cr: 1/4
  xp: 50
  ac: 11
  hp: 19
  hit_dice: 3d10 + 3
  speed_ft: {walk: 50}
  scores: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
  attacks:
    - name: Beak
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d8 + 2, type: slashing}]
