Panther:
  summary: A stealthy great cat that strikes and slips away.
  size: medium
  type: beast
  cr: 1/4
  xp: 50
  ac: 13
  hp: 13
  hit_dice: 3d8
  speed_ft: {walk: 50, climb: 40}
  scores: {str: 14, dex: 16, con: 10, int: 3, wis: 14, cha: 7}
  skills: {perception: 4, stealth: 7}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: slashing}]
  traits: [Nimble Escape]
