Mastiff:
  summary: A big guard dog that pulls people down.
  size: medium
  type: beast
  cr: 1/8
  xp: 25
  ac: 12
  hp: 5
  hit_dice: 1d8 + 1
  speed_ft: {walk: 40}
  scores: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
  saves: {wis: 3}
  skills: {perception: 5}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 3
      reach_ft: 5
      hit:
        - {damage: 1d6 + 1, type: piercing}
        - {apply: Prone, when: {target: {size_at_most: medium}}}
