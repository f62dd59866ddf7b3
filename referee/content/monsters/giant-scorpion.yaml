Giant Scorpion:
  summary: A horse-sized scorpion that grips with both claws and stings.
  size: large
  type: beast
  cr: 3
  xp: 700
  ac: 15
  hp: 52
  hit_dice: 7d10 + 14
  speed_ft: {walk: 40}
  scores: {str: 16, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
  senses_ft: {blindsight: 60}
  multiattack: [[Claw, Claw, Sting]]
  attacks:
    - name: Claw
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d6 + 3, type: bludgeoning}
        - {grapple: 13, holds: 2, when: {target: {size_at_most: large}}}
    - name: Sting
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: piercing}, {damage: 2d10, type: poison}]
