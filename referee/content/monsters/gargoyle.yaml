Gargoyle:
  summary: A winged creature of stone that swoops, claws and flies out of reach.
  size: medium
  type: elemental
  cr: 2
  xp: 450
  ac: 15
  hp: 67
  hit_dice: 9d8 + 27
  initiative: 2
  speed_ft: {walk: 30, fly: 60}
  scores: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
  skills: {stealth: 4}
  senses_ft: {darkvision: 60}
  immunities: [poison, exhaustion, petrified, poisoned]
  languages: [Primordial (Terran)]
  multiattack: [[Claw, Claw]]
  attacks:
    - name: Claw
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d4 + 2, type: slashing}]
  traits: [Flyby]
