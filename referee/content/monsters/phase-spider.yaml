Phase Spider:
  size: large
  type: monstrosity
  cr: 3
  xp: 700
  ac: 14
  hp: 45
  hit_dice: 7d10 + 7
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 15, dex: 16, con: 12, int: 6, wis: 10, cha: 6}
  skills: {stealth: 7}
  senses_ft: {darkvision: 60}
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d10 + 3, type: piercing}, {damage: 2d8, type: poison}]
  traits: [Ethereal Sight, Spider Climb]
  unsupported: [Web Walker, "Bite: what follows its damage", Ethereal Jaunt]
