Winter Wolf:
  summary: A great, cunning white wolf that hunts in packs and breathes frost.
  size: large
  type: monstrosity
  cr: 3
  xp: 700
  ac: 13
  hp: 75
  hit_dice: 10d10 + 20
  speed_ft: {walk: 50}
  scores: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
  skills: {perception: 5, stealth: 5}
  immunities: [cold]
  languages: [Common, Giant]
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 2d6 + 4, type: piercing}
        - {apply: Prone, when: {target: {size_at_most: large}}}
  actions:
    - name: Cold Breath
      summary: Everyone in a 15-ft cone saves against 4d8 Cold damage; a success halves it.
      recharge: 5
      area: {shape: cone, size_ft: 15}
      steps: [{save: con, dc: 12, half: true, on_fail: [{damage: 4d8, type: cold}]}]
  traits: [Pack Tactics]
