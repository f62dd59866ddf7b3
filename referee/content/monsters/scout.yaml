Scout:
  summary: A watchful tracker who shoots twice with a longbow.
  size: medium
  type: humanoid
  cr: 1/2
  xp: 100
  ac: 13
  hp: 16
  hit_dice: 3d8 + 3
  speed_ft: {walk: 30}
  scores: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
  skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
  languages: [Common plus one other language]
  gear: [Leather Armor, Longbow, Shortsword]
  multiattack: [[[Shortsword, Longbow], [Shortsword, Longbow]]]
  attacks:
    - name: Shortsword
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: piercing}]
    - name: Longbow
      bonus: 4
      range_ft: [150, 600]
      hit: [{damage: 1d8 + 2, type: piercing}]
