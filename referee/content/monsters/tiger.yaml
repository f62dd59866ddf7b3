Tiger:
  summary: A stealthy great cat that knocks its prey down.
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 13
  hp: 30
  hit_dice: 4d10 + 8
  speed_ft: {walk: 40}
  scores: {str: 17, dex: 16, con: 14, int: 3, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 7}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 2d6 + 3, type: slashing}
        - {apply: Prone, when: {target: {size_at_most: large}}}
  traits: [Nimble Escape]
