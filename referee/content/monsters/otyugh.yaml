Otyugh:
  size: large
  type: aberration
  cr: 5
  xp: 1800
  ac: 14
  hp: 104
  hit_dice: 11d10 + 44
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
  saves: {con: 7}
  senses_ft: {darkvision: 120}
  languages: [Otyugh, telepathy 120 ft. (one way)]
  multiattack: [[Bite, Tentacle, Tentacle]]
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d8 + 3, type: piercing}]
    - name: Tentacle
      bonus: 6
      reach_ft: 10
      hit:
        - {damage: 2d8 + 3, type: piercing}
        - {grapple: 13, reach_ft: 10, holds: 2, when: {target: {size_at_most: medium}}}
  unsupported: ["Bite: what follows its damage", Tentacle Slam]
