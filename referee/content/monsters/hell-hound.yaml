Hell Hound:
  summary: A fiendish dog that hunts in packs and breathes fire.
  size: medium
  type: fiend
  cr: 3
  xp: 700
  ac: 15
  hp: 58
  hit_dice: 9d8 + 18
  speed_ft: {walk: 50}
  scores: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
  skills: {perception: 5}
  senses_ft: {darkvision: 60}
  immunities: [fire]
  languages: [Infernal (understood only)]
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: piercing}, {damage: 1d6, type: fire}]
  actions:
    - name: Fire Breath
      summary: Everyone in a 15-ft cone saves against 5d6 Fire damage; a success halves it.
      recharge: 5
      area: {shape: cone, size_ft: 15}
      steps: [{save: dex, dc: 12, half: true, on_fail: [{damage: 5d6, type: fire}]}]
  traits: [Pack Tactics]
