Brown Bear:
  summary: A big bear whose paw can knock a person down.
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 11
  hp: 22
  hit_dice: 3d10 + 6
  speed_ft: {walk: 40, climb: 30}
  scores: {str: 17, dex: 12, con: 15, int: 2, wis: 13, cha: 7}
  skills: {perception: 3}
  senses_ft: {darkvision: 60}
  multiattack: [[Bite, Claw]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: piercing}]
    - name: Claw
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d4 + 3, type: slashing}
        - {apply: Prone, when: {target: {size_at_most: large}}}
