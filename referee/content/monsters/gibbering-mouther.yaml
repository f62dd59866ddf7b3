Gibbering Mouther:
  size: medium
  type: aberration
  cr: 2
  xp: 450
  ac: 9
  hp: 52
  hit_dice: 7d8 + 21
  speed_ft: {walk: 20, swim: 20}
  scores: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
  senses_ft: {darkvision: 60}
  immunities: [prone]
  attacks:
    - name: Bite
      bonus: 2
      reach_ft: 5
      hit: [{damage: 2d6, type: piercing}]
  actions:
    - name: Blinding Spittle
      summary: >-
        Everyone in a 10-ft sphere saves against 2d6 Radiant damage and being Blinded until the
        user's next turn ends.
      recharge: 5
      area: {shape: sphere, size_ft: 10}
      range_ft: 30
      steps:
        - save: dex
          dc: 10
          on_fail: [{damage: 2d6, type: radiant}, {condition: blinded, until: source_turn_end}]
  unsupported: [Aberrant Ground, Gibbering, "Bite: what follows its damage"]
