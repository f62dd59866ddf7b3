Vampire Spawn:
  size: medium
  type: undead
  cr: 5
  xp: 1800
  ac: 16
  hp: 90
  hit_dice: 12d8 + 36
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 16, con: 16, int: 11, wis: 10, cha: 12}
  saves: {dex: 6, wis: 3}
  skills: {perception: 3, stealth: 6}
  senses_ft: {darkvision: 60}
  resistances: [necrotic]
  languages: [Common plus one other language]
  attacks:
    - name: Claw
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 2d4 + 3, type: slashing}
        - {grapple: 13, holds: 2, when: {target: {size_at_most: medium}}}
  traits: [Spider Climb, Deathless Agility]
  unsupported:
    - Vampire Weakness
    - Forbiddance
    - Running Water
    - Stake to the Heart
    - Sunlight
    - Bite
    - Multiattack
