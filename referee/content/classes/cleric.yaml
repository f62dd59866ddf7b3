Cleric:
  hit_die: 8
  proficiencies: [wis, cha, simple, light, medium, shield]
  spell_ability: wis
  slots: [[2], [3], [4, 2], [4, 3], [4, 3, 2]]
  features: {}
