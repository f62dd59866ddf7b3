Half-Dragon:
  size: medium
  type: dragon
  cr: 5
  xp: 1800
  ac: 18
  hp: 105
  hit_dice: 14d8 + 42
  initiative: 5
  speed_ft: {walk: 40}
  scores: {str: 19, dex: 14, con: 16, int: 10, wis: 15, cha: 14}
  saves: {dex: 5, wis: 5}
  skills: {athletics: 7, perception: 5, stealth: 5}
  senses_ft: {blindsight: 10, darkvision: 60}
  resistances: [fire]
  languages: [Common, Draconic]
  multiattack: [[Claw, Claw]]
  attacks:
    - name: Claw
      bonus: 7
      reach_ft: 10
      hit: [{damage: 1d4 + 4, type: slashing}]
  unsupported: [Draconic Origin, "Claw: what follows its damage", Dragon's Breath, Leap]
