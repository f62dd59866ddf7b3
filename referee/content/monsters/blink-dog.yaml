Blink Dog:
  summary: A clever fey hound that winks from place to place.
  size: medium
  type: fey
  cr: 1/4
  xp: 50
  ac: 13
  hp: 22
  hit_dice: 4d8 + 4
  speed_ft: {walk: 40}
  scores: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
  skills: {perception: 5, stealth: 5}
  senses_ft: {darkvision: 60}
  languages: [Blink Dog, Elvish and Sylvan (understood only)]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: piercing}]
  actions:
    - name: Teleport
      summary: Teleport to a free space in sight within 40 ft.
      cost: bonus
      recharge: 4
      label: Teleport
      range_ft: 40
      point: empty
      steps: [{teleport: true}]
