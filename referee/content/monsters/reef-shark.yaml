Reef Shark:
  summary: A small shark that hunts in schools.
  size: medium
  type: beast
  cr: 1/2
  xp: 100
  ac: 12
  hp: 22
  hit_dice: 4d8 + 4
  speed_ft: {walk: 5, swim: 30}
  scores: {str: 14, dex: 15, con: 13, int: 1, wis: 10, cha: 4}
  skills: {perception: 2}
  senses_ft: {blindsight: 30}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d4 + 2, type: piercing}]
  traits: [Pack Tactics, Water Breathing]
