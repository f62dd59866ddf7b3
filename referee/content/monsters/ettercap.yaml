Ettercap:
  size: medium
  type: monstrosity
  cr: 2
  xp: 450
  ac: 13
  hp: 44
  hit_dice: 8d8 + 8
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 4, survival: 3}
  senses_ft: {darkvision: 60}
  multiattack: [[Bite, Claw]]
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d6 + 2, type: piercing}
        - {damage: 1d4, type: poison}
        - {condition: poisoned, until: source_turn_start}
    - name: Claw
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d4 + 2, type: slashing}]
  traits: [Spider Climb]
  unsupported: [Web Walker, Web Strand, Reel]
