Ogre:
  summary: A big, slow-witted brute with a club and javelins.
  size: large
  type: giant
  cr: 2
  xp: 450
  ac: 11
  hp: 68
  hit_dice: 8d10 + 24
  speed_ft: {walk: 40}
  scores: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
  senses_ft: {darkvision: 60}
  languages: [Common, Giant]
  gear: [Greatclub, Javelins (3)]
  attacks:
    - name: Greatclub
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: bludgeoning}]
    - name: Javelin
      bonus: 6
      reach_ft: 5
      range_ft: [30, 120]
      hit: [{damage: 2d6 + 4, type: piercing}]
