Zombie:
  summary: A slow walking corpse that often stays up after a killing blow.
  size: medium
  type: undead
  cr: 1/4
  xp: 50
  ac: 8
  hp: 15
  hit_dice: 2d8 + 6
  speed_ft: {walk: 20}
  scores: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  senses_ft: {darkvision: 60}
  immunities: [poison, exhaustion, poisoned]
  languages: [Common plus one other language (understood only)]
  attacks:
    - name: Slam
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d8 + 1, type: bludgeoning}]
  traits: [Undead Fortitude]
