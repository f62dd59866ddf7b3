Killer Whale:
  summary: A huge sea hunter that finds prey by echoes.
  size: huge
  type: beast
  cr: 3
  xp: 700
  ac: 12
  hp: 90
  hit_dice: 12d12 + 12
  speed_ft: {walk: 5, swim: 60}
  scores: {str: 19, dex: 14, con: 13, int: 3, wis: 12, cha: 7}
  skills: {perception: 3, stealth: 4}
  senses_ft: {blindsight: 120}
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit: [{damage: 5d6 + 4, type: piercing}]
  traits:
    - name: Hold Breath
      summary: Can go 30 minutes without air.
