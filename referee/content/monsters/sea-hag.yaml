Sea Hag:
  size: medium
  type: fey
  tags: hag
  cr: 2
  xp: 450
  ac: 14
  hp: 52
  hit_dice: 7d8 + 21
  speed_ft: {walk: 30, swim: 40}
  scores: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
  senses_ft: {darkvision: 60}
  languages: [Common, Giant, Primordial (Aquan)]
  spell_ability: con
  spell_dc: 13
  attacks:
    - name: Claw
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: slashing}]
  traits: [Amphibious]
  unsupported: [Coven Magic, Vile Appearance, Death Glare, casting Disguise Self]
