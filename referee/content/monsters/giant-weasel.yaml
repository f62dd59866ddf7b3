Giant Weasel:
  summary: A quick, stealthy hunter as long as a person is tall.
  size: medium
  type: beast
  cr: 1/8
  xp: 25
  ac: 13
  hp: 9
  hit_dice: 2d8
  speed_ft: {walk: 40, climb: 30}
  scores: {str: 11, dex: 17, con: 10, int: 4, wis: 12, cha: 5}
  skills: {acrobatics: 5, perception: 3, stealth: 5}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: piercing}]
