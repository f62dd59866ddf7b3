Skeleton:
  summary: Animated bones with sword and bow, easily smashed by blunt weapons.
  size: medium
  type: undead
  cr: 1/4
  xp: 50
  ac: 14
  hp: 13
  hit_dice: 2d8 + 4
  speed_ft: {walk: 30}
  scores: {str: 10, dex: 16, con: 15, int: 6, wis: 8, cha: 5}
  senses_ft: {darkvision: 60}
  vulnerabilities: [bludgeoning]
  immunities: [poison, exhaustion, poisoned]
  languages: [Common plus one other language (understood only)]
  gear: [Shortbow, Shortsword]
  attacks:
    - name: Shortsword
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: piercing}]
    - name: Shortbow
      bonus: 5
      range_ft: [80, 320]
      hit: [{damage: 1d6 + 3, type: piercing}]
