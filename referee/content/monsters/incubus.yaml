Incubus:
  size: medium
  type: fiend
  cr: 4
  xp: 1100
  ac: 15
  hp: 66
  hit_dice: 12d8 + 12
  speed_ft: {walk: 30, fly: 60}
  scores: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  senses_ft: {darkvision: 60}
  resistances: [cold, fire, poison, psychic]
  languages: [Abyssal, Common, Infernal, telepathy 60 ft.]
  spell_ability: cha
  spell_dc: 15
  multiattack: [[Restless Touch, Restless Touch]]
  attacks:
    - name: Restless Touch
      bonus: 7
      reach_ft: 5
      hit: [{damage: 3d6 + 5, type: psychic}]
  unsupported:
    - Succubus Form
    - "Restless Touch: what follows its damage"
    - casting Disguise Self
    - casting Etherealness
    - casting Dream
    - casting Hypnotic Pattern
    - Nightmare
