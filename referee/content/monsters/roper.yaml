Roper:
  size: large
  type: aberration
  cr: 5
  xp: 1800
  ac: 20
  hp: 93
  hit_dice: 11d10 + 33
  initiative: 5
  speed_ft: {walk: 10, climb: 20}
  scores: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
  skills: {perception: 6, stealth: 5}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 7
      reach_ft: 5
      hit: [{damage: 3d8 + 4, type: piercing}]
  traits: [Spider Climb]
  unsupported: [Tentacle, Reel, Multiattack]
