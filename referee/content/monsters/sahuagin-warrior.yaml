Sahuagin Warrior:
  size: medium
  type: fiend
  cr: 1/2
  xp: 100
  ac: 12
  hp: 22
  hit_dice: 4d8 + 4
  speed_ft: {walk: 30, swim: 40}
  scores: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
  skills: {perception: 5}
  senses_ft: {darkvision: 120}
  resistances: [acid, cold]
  languages: [Sahuagin]
  multiattack: [[Claw, Claw]]
  attacks:
    - name: Claw
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d6 + 1, type: slashing}]
  unsupported: [Blood Frenzy, Limited Amphibiousness, Shark Telepathy, Aquatic Charge]
