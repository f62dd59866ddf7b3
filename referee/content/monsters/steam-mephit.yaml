Steam Mephit:
  size: small
  type: elemental
  cr: 1/4
  xp: 50
  ac: 10
  hp: 17
  hit_dice: 5d6
  speed_ft: {walk: 30, fly: 30}
  scores: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
  skills: {stealth: 2}
  senses_ft: {darkvision: 60}
  immunities: [fire, poison, exhaustion, poisoned]
  languages: ["Primordial (Aquan, Ignan)"]
  attacks:
    - name: Claw
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1d4, type: slashing}, {damage: 1d4, type: fire}]
  unsupported: [Blurred Form, Death Burst, Steam Breath]
