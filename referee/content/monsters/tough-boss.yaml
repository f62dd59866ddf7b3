Tough Boss:
  summary: A gang leader whose hammer drives foes back.
  size: medium
  type: humanoid
  cr: 4
  xp: 1100
  ac: 16
  hp: 82
  hit_dice: 11d8 + 33
  speed_ft: {walk: 30}
  scores: {str: 17, dex: 14, con: 16, int: 11, wis: 10, cha: 11}
  saves: {str: 5, con: 5, cha: 2}
  languages: [Common plus one other language]
  gear: [Chain Mail, Heavy Crossbow, Warhammer]
  multiattack: [[[Warhammer, Heavy Crossbow], [Warhammer, Heavy Crossbow]]]
  attacks:
    - name: Warhammer
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 2d8 + 3, type: bludgeoning}
        - {push_ft: 10, when: {target: {size_at_most: large}}}
    - name: Heavy Crossbow
      bonus: 4
      range_ft: [100, 400]
      hit: [{damage: 2d10 + 2, type: piercing}]
  traits: [Pack Tactics]
