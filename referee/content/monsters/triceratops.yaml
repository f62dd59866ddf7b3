Triceratops:
  summary: A three-horned dinosaur with a crushing charge.
  size: huge
  type: beast
  tags: dinosaur
  cr: 5
  xp: 1800
  ac: 14
  hp: 114
  hit_dice: 12d12 + 36
  speed_ft: {walk: 50}
  scores: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
  multiattack: [[Gore, Gore]]
  attacks:
    - name: Gore
      bonus: 9
      reach_ft: 5
      hit:
        - {damage: 2d12 + 6, type: piercing}
        - {damage: 2d8, when: {target: {size_at_most: huge}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: huge}, charged_ft: 20}}
