Nightmare:
  size: large
  type: fiend
  cr: 3
  xp: 700
  ac: 13
  hp: 68
  hit_dice: 8d10 + 24
  speed_ft: {walk: 60, fly: 90}
  hovers: true
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
  immunities: [fire]
  languages: ["Abyssal, Common, and Infernal (understood only)"]
  attacks:
    - name: Hooves
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: bludgeoning}, {damage: 3d6, type: fire}]
  unsupported: [Confer Fire Resistance, Illumination, Ethereal Stride]
