Goblin Minion:
  summary: A puny goblin that stabs and scurries off.
  size: small
  type: fey
  tags: goblinoid
  cr: 1/8
  xp: 25
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed_ft: {walk: 30}
  scores: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
  skills: {stealth: 6}
  senses_ft: {darkvision: 60}
  languages: [Common, Goblin]
  gear: [Daggers (3)]
  attacks:
    - name: Dagger
      bonus: 4
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 1d4 + 2, type: piercing}]
  traits: [Nimble Escape]
