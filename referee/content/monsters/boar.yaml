Boar:
  summary: A wild pig that charges, and fights harder when hurt.
  size: medium
  type: beast
  cr: 1/4
  xp: 50
  ac: 11
  hp: 13
  hit_dice: 2d8 + 4
  speed_ft: {walk: 40}
  scores: {str: 13, dex: 11, con: 14, int: 2, wis: 9, cha: 5}
  attacks:
    - name: Gore
      bonus: 3
      reach_ft: 5
      hit:
        - {damage: 1d6 + 1, type: piercing}
        - {damage: 1d6, when: {target: {size_at_most: medium}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: medium}, charged_ft: 20}}
  traits:
    - name: Bloodied Fury
      summary: Once Bloodied, it attacks with Advantage.
      modifiers: [{on: attack, advantage: true, when: {me: {bloodied: true}}}]
