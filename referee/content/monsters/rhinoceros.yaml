Rhinoceros:
  summary: A thick-skinned grazer with a devastating charge.
  size: large
  type: beast
  cr: 2
  xp: 450
  ac: 13
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 40}
  scores: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
  attacks:
    - name: Gore
      bonus: 7
      reach_ft: 5
      hit:
        - {damage: 2d8 + 5, type: piercing}
        - {damage: 2d8, when: {target: {size_at_most: large}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 20}}
