Owlbear:
  summary: A fierce owl-headed bear that tears at whatever it meets.
  size: large
  type: monstrosity
  cr: 3
  xp: 700
  ac: 13
  hp: 59
  hit_dice: 7d10 + 21
  speed_ft: {walk: 40, climb: 40}
  scores: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
  skills: {perception: 5}
  senses_ft: {darkvision: 60}
  multiattack: [[Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d8 + 5, type: slashing}]
