Dire Wolf:
  summary: A horse-sized wolf that pulls prey down with its pack.
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 14
  hp: 22
  hit_dice: 3d10 + 6
  speed_ft: {walk: 50}
  scores: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
  skills: {perception: 5, stealth: 4}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d10 + 3, type: piercing}
        - {apply: Prone, when: {target: {size_at_most: large}}}
  traits: [Pack Tactics]
