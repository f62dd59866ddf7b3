Giant Boar:
  summary: A huge wild pig that charges, and fights harder when hurt.
  size: large
  type: beast
  cr: 2
  xp: 450
  ac: 13
  hp: 42
  hit_dice: 5d10 + 15
  speed_ft: {walk: 40}
  scores: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
  saves: {str: 5}
  attacks:
    - name: Gore
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 2d6 + 3, type: piercing}
        - {damage: 2d6, when: {target: {size_at_most: large}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 20}}
  traits:
    - name: Bloodied Fury
      summary: Once Bloodied, it makes melee attacks with Advantage.
      modifiers: [{on: attack, advantage: true, when: {attack: melee, me: {bloodied: true}}}]
