Tough:
  summary: A hired bruiser who fights best in a gang.
  size: medium
  type: humanoid
  cr: 1/2
  xp: 100
  ac: 12
  hp: 32
  hit_dice: 5d8 + 10
  speed_ft: {walk: 30}
  scores: {str: 15, dex: 12, con: 14, int: 10, wis: 10, cha: 11}
  languages: [Common]
  gear: [Heavy Crossbow, Leather Armor, Mace]
  attacks:
    - name: Mace
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: bludgeoning}]
    - name: Heavy Crossbow
      bonus: 3
      range_ft: [100, 400]
      hit: [{damage: 1d10 + 1, type: piercing}]
  traits: [Pack Tactics]
