Wolf:
  summary: A pack hunter that pulls its prey to the ground.
  size: medium
  type: beast
  cr: 1/4
  xp: 50
  ac: 12
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 40}
  scores: {str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
  skills: {perception: 5, stealth: 4}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d6 + 2, type: piercing}
        - {apply: Prone, when: {target: {size_at_most: medium}}}
  traits: [Pack Tactics]
