Magmin:
  size: small
  type: elemental
  cr: 1/2
  xp: 100
  ac: 14
  hp: 13
  hit_dice: 3d6 + 3
  speed_ft: {walk: 30}
  scores: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
  senses_ft: {darkvision: 60}
  immunities: [fire]
  languages: [Primordial (Ignan)]
  attacks:
    - name: Touch
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d4 + 2, type: fire}, {apply: Burning}]
  unsupported: [Death Burst, Ignited Illumination]
