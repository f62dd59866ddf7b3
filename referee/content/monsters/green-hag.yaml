Green Hag:
  size: medium
  type: fey
  tags: hag
  cr: 3
  xp: 700
  ac: 17
  hp: 82
  hit_dice: 11d8 + 33
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
  skills: {arcana: 5, deception: 4, perception: 4, stealth: 3}
  senses_ft: {darkvision: 60}
  languages: [Common, Elvish, Sylvan]
  spell_ability: wis
  spell_dc: 12
  spell_attack: 4
  multiattack: [[Claw, Claw]]
  attacks:
    - name: Claw
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d8 + 4, type: slashing}, {damage: 1d6, type: poison}]
  traits: [Amphibious]
  unsupported:
    - Coven Magic
    - Mimicry
    - casting Dancing Lights
    - casting Disguise Self
    - casting Invisibility
    - casting Minor Illusion
    - casting Ray of Sickness
