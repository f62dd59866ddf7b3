Lamia:
  size: large
  type: fiend
  cr: 4
  xp: 1100
  ac: 13
  hp: 97
  hit_dice: 13d10 + 26
  speed_ft: {walk: 40}
  scores: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
  skills: {deception: 7, insight: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  languages: [Abyssal, Common]
  spell_ability: cha
  spell_dc: 13
  attacks:
    - name: Claw
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: slashing}, {damage: 2d6, type: psychic}]
  unsupported:
    - Corrupting Touch
    - casting Disguise Self
    - casting Minor Illusion
    - casting Geas
    - casting Major Image
    - casting Scrying
    - Leap
    - Multiattack
