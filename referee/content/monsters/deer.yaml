Deer:
  summary: A shy grazer that bounds away from danger.
  size: medium
  type: beast
  cr: 0
  xp: 10
  ac: 13
  hp: 4
  hit_dice: 1d8
  speed_ft: {walk: 50}
  scores: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
  skills: {perception: 4}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Ram
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1d4, type: bludgeoning}]
  traits: [Agile]
