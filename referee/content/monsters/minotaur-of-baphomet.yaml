Minotaur of Baphomet:
  summary: A bull-headed demon worshipper with a glaive and a goring charge.
  size: large
  type: monstrosity
  cr: 3
  xp: 700
  ac: 14
  hp: 85
  hit_dice: 10d10 + 30
  speed_ft: {walk: 40}
  scores: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
  skills: {perception: 7, survival: 7}
  senses_ft: {darkvision: 60}
  languages: [Abyssal]
  attacks:
    - name: Abyssal Glaive
      bonus: 6
      reach_ft: 10
      hit: [{damage: 1d12 + 4, type: slashing}, {damage: 3d6, type: necrotic}]
    - name: Gore
      recharge: 5
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 4d6 + 4, type: piercing}
        - {damage: 3d6, when: {target: {size_at_most: large}, charged_ft: 10}}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 10}}
