Pegasus:
  summary: A wise winged horse, very fast in the air.
  size: large
  type: celestial
  cr: 2
  xp: 450
  ac: 12
  hp: 59
  hit_dice: 7d10 + 21
  speed_ft: {walk: 60, fly: 90}
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 15, cha: 13}
  saves: {dex: 4, con: 5, wis: 4, cha: 3}
  skills: {perception: 6}
  languages: ["Celestial, Common, Elvish, and Sylvan (understood only)"]
  attacks:
    - name: Hooves
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d6 + 4, type: bludgeoning}, {damage: 2d4, type: radiant}]
