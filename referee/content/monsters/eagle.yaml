Eagle:
  summary: A keen-eyed bird of prey.
  size: small
  type: beast
  cr: 0
  xp: 10
  ac: 12
  hp: 4
  hit_dice: 1d6 + 1
  speed_ft: {walk: 10, fly: 60}
  scores: {str: 6, dex: 15, con: 12, int: 2, wis: 14, cha: 7}
  skills: {perception: 6}
  attacks:
    - name: Talons
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d4 + 2, type: slashing}]
