Wizard:
  hit_die: 6
  proficiencies: [int, wis, simple]
  spell_ability: int
  slots: [[2], [3], [4, 2], [4, 3], [4, 3, 2]]
  features: {}
