Hawk:
  summary: A small, sharp-eyed bird of prey.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 13
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 10, fly: 60}
  scores: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}
  skills: {perception: 6}
  attacks:
    - name: Talons
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1, type: slashing}]
