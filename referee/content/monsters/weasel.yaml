Weasel:
  summary: A tiny, quick and stealthy hunter.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 13
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
  skills: {acrobatics: 5, perception: 3, stealth: 5}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1, type: piercing}]
