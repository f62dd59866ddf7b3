Giant Rat:
  summary: A dog-sized rat that attacks in packs.
  size: small
  type: beast
  cr: 1/8
  xp: 25
  ac: 13
  hp: 7
  hit_dice: 2d6
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 7, dex: 16, con: 11, int: 2, wis: 10, cha: 4}
  saves: {dex: 5}
  skills: {perception: 2}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: piercing}]
  traits: [Pack Tactics]
