Ogre Zombie:
  summary: An ogre's walking corpse, as hard to put down as it is slow-witted.
  size: large
  type: undead
  cr: 2
  xp: 450
  ac: 8
  hp: 85
  hit_dice: 9d10 + 36
  speed_ft: {walk: 30}
  scores: {str: 19, dex: 6, con: 18, int: 3, wis: 6, cha: 5}
  saves: {wis: 0}
  senses_ft: {darkvision: 60}
  immunities: [poison, exhaustion, poisoned]
  languages: [Common and Giant (understood only)]
  attacks:
    - name: Slam
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: bludgeoning}]
  traits: [Undead Fortitude]
