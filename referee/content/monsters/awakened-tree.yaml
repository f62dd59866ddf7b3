Awakened Tree:
  summary: A tree given wits and speech, slow on its roots and heavy in its blows.
  size: huge
  type: plant
  cr: 2
  xp: 450
  ac: 13
  hp: 59
  hit_dice: 7d12 + 14
  speed_ft: {walk: 20}
  scores: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
  resistances: [bludgeoning, piercing]
  vulnerabilities: [fire]
  languages: [Common plus one other language]
  attacks:
    - name: Slam
      bonus: 6
      reach_ft: 10
      hit: [{damage: 3d6 + 4, type: bludgeoning}]
