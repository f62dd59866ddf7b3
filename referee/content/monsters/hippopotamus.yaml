Hippopotamus:
  summary: A massive and short-tempered river grazer.
  size: large
  type: beast
  cr: 4
  xp: 1100
  ac: 14
  hp: 82
  hit_dice: 11d10 + 22
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 21, dex: 7, con: 15, int: 2, wis: 12, cha: 4}
  saves: {str: 7}
  skills: {perception: 3}
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d10 + 5, type: piercing}]
  traits:
    - name: Hold Breath
      summary: Can go 10 minutes without air.
