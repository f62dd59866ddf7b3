Giant Wasp:
  summary: A person-sized wasp that stings and flies off.
  size: medium
  type: beast
  cr: 1/2
  xp: 100
  ac: 13
  hp: 22
  hit_dice: 5d8
  speed_ft: {walk: 10, fly: 50}
  scores: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
  attacks:
    - name: Sting
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: piercing}, {damage: 2d4, type: poison}]
  traits: [Flyby]
