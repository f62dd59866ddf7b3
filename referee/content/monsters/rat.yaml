Rat:
  summary: A tiny rodent that scurries out of reach.
  size: tiny
  type: beast
  cr: 0
  xp: 10
  ac: 10
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 20, climb: 20}
  scores: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
  skills: {perception: 2}
  senses_ft: {darkvision: 30}
  attacks:
    - name: Bite
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1, type: piercing}]
  traits: [Agile]
