Hill Giant:
  summary: A dim, greedy giant that flattens foes with a tree or pelts them with filth.
  size: huge
  type: giant
  cr: 5
  xp: 1800
  ac: 13
  hp: 105
  hit_dice: 10d12 + 40
  initiative: 2
  speed_ft: {walk: 40}
  scores: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
  skills: {perception: 2}
  languages: [Giant]
  multiattack: [[[Tree Club, Trash Lob], [Tree Club, Trash Lob]]]
  attacks:
    - name: Tree Club
      bonus: 8
      reach_ft: 10
      hit:
        - {damage: 3d8 + 5, type: bludgeoning}
        - {apply: Prone, when: {target: {size_at_most: large}}}
    - name: Trash Lob
      bonus: 8
      range_ft: [60, 240]
      hit: [{damage: 2d10 + 5, type: bludgeoning}, {condition: poisoned, until: holder_turn_end}]
