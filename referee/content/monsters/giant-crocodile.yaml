Giant Crocodile:
  size: huge
  type: beast
  cr: 5
  xp: 1800
  ac: 14
  hp: 85
  hit_dice: 9d12 + 27
  speed_ft: {walk: 30, swim: 50}
  scores: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
  skills: {stealth: 5}
  multiattack: [[Bite, Tail]]
  attacks:
    - name: Bite
      bonus: 8
      reach_ft: 5
      hit: [{damage: 3d10 + 5, type: piercing}]
    - name: Tail
      bonus: 8
      reach_ft: 10
      hit:
        - {damage: 3d8 + 5, type: bludgeoning}
        - {apply: Prone, when: {target: {size_at_most: large}}}
  unsupported: [Hold Breath, "Bite: what follows its damage"]
