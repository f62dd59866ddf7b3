Half-Dragon:
  summary: A dragon-blooded warrior with long claws and a breath weapon.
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
      hit: [{damage: 1d4 + 4, type: slashing}, {damage: 2d6, type: fire}]
  actions:
    - name: Dragon's Breath
      summary: Everyone in a 30-ft cone saves against 8d6 Fire damage; a success halves it.
      recharge: 5
      area: {shape: cone, size_ft: 30}
      steps: [{save: dex, dc: 14, half: true, on_fail: [{damage: 8d6, type: fire}]}]
  traits:
    - name: Draconic Origin
      summary: >-
        Its Resistance, claws and breath are of one type: Acid, Cold, Fire, Lightning or Poison.
        This one's is Fire.
    - Leap
