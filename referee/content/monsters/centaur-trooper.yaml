Centaur Trooper:
  size: large
  type: fey
  cr: 2
  xp: 450
  ac: 16
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 50}
  scores: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
  skills: {athletics: 6, perception: 3}
  languages: [Elvish, Sylvan]
  gear: [Breastplate, Longbow, Pike]
  multiattack: [[[Pike, Longbow], [Pike, Longbow]]]
  attacks:
    - name: Pike
      bonus: 6
      reach_ft: 10
      hit: [{damage: 1d10 + 4, type: piercing}]
    - name: Longbow
      bonus: 4
      range_ft: [150, 600]
      hit: [{damage: 1d8 + 2, type: piercing}]
  unsupported: [Trampling Charge]
