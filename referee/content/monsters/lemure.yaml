Lemure:
  summary: A damned soul in a shapeless body, the lowest of the devils.
  size: medium
  type: fiend
  tags: devil
  cr: 0
  xp: 10
  ac: 9
  hp: 9
  hit_dice: 2d8
  speed_ft: {walk: 20}
  scores: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
  senses_ft: {darkvision: 120}
  resistances: [cold]
  immunities: [fire, poison, charmed, frightened, poisoned]
  languages: [Infernal (understood only)]
  attacks:
    - name: Vile Slime
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1d4, type: poison}]
  traits:
    - Devil's Sight
    - name: Hellish Restoration
      summary: >-
        Slain in the Nine Hells, it returns in 1d10 days, unless its killer was under Bless or
        Holy Water touches its remains.
