Camel:
  summary: A hardy desert mount with a nasty bite.
  size: large
  type: beast
  cr: 1/8
  xp: 25
  ac: 10
  hp: 17
  hit_dice: 2d10 + 6
  speed_ft: {walk: 50}
  scores: {str: 15, dex: 8, con: 17, int: 2, wis: 11, cha: 5}
  saves: {con: 5}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d4 + 2, type: bludgeoning}]
