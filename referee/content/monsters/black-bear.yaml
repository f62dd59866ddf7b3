Black Bear:
  summary: A smallish bear that climbs and swims well.
  size: medium
  type: beast
  cr: 1/2
  xp: 100
  ac: 11
  hp: 19
  hit_dice: 3d8 + 6
  speed_ft: {walk: 30, climb: 30, swim: 30}
  scores: {str: 15, dex: 12, con: 14, int: 2, wis: 12, cha: 7}
  skills: {perception: 5}
  senses_ft: {darkvision: 60}
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: slashing}]
