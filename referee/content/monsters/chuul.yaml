Chuul:
  size: large
  type: aberration
  cr: 4
  xp: 1100
  ac: 16
  hp: 76
  hit_dice: 9d10 + 27
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
  skills: {perception: 4}
  senses_ft: {darkvision: 60}
  immunities: [poison, poisoned]
  languages: [Deep Speech (understood only)]
  attacks:
    - name: Pincer
      bonus: 6
      reach_ft: 10
      hit:
        - {damage: 1d10 + 4, type: bludgeoning}
        - {grapple: 14, reach_ft: 10, holds: 2, when: {target: {size_at_most: large}}}
  traits: [Amphibious]
  unsupported: [Sense Magic, Paralyzing Tentacles, Multiattack]
