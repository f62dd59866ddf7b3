Awakened Shrub:
  summary: A bush given wits and speech, with nothing but twigs to fight with.
  size: small
  type: plant
  cr: 0
  xp: 10
  ac: 9
  hp: 10
  hit_dice: 3d6
  speed_ft: {walk: 20}
  scores: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
  resistances: [piercing]
  vulnerabilities: [fire]
  languages: [Common plus one other language]
  attacks:
    - name: Rake
      bonus: 1
      reach_ft: 5
      hit: [{damage: 1, type: slashing}]
