Minotaur Skeleton:
  summary: The bones of a minotaur, which still charges with its horns.
  size: large
  type: undead
  cr: 2
  xp: 450
  ac: 12
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 40}
  scores: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
  senses_ft: {darkvision: 60}
  vulnerabilities: [bludgeoning]
  immunities: [poison, exhaustion, poisoned]
  languages: [Abyssal (understood only)]
  attacks:
    - name: Gore
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 2d6 + 4, type: piercing}
        - {damage: 2d8, when: {target: {size_at_most: large}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 20}}
    - name: Slam
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d10 + 4, type: bludgeoning}]
