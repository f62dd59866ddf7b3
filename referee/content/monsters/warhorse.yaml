Warhorse:
  summary: A horse trained to ride foes down.
  size: large
  type: beast
  cr: 1/2
  xp: 100
  ac: 11
  hp: 19
  hit_dice: 3d10 + 3
  speed_ft: {walk: 60}
  scores: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
  saves: {wis: 3}
  attacks:
    - name: Hooves
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 2d4 + 4, type: bludgeoning}
        - {damage: 2d4, when: {target: {size_at_most: large}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 20}}
