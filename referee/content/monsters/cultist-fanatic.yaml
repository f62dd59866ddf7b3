Cultist Fanatic:
  summary: A cult leader who fights with a pact blade and spells of command.
  size: medium
  type: humanoid
  cr: 2
  xp: 450
  ac: 13
  hp: 44
  hit_dice: 8d8 + 8
  speed_ft: {walk: 30}
  scores: {str: 11, dex: 14, con: 12, int: 10, wis: 14, cha: 13}
  saves: {wis: 4}
  skills: {deception: 3, persuasion: 3, religion: 2}
  languages: [Common]
  gear: [Holy Symbol, Leather Armor]
  spell_ability: wis
  spell_dc: 12
  spell_attack: 4
  attacks:
    - name: Pact Blade
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d8 + 2, type: slashing}, {damage: 2d6, type: necrotic}]
  spells:
    - {spell: Light}
    - {spell: Thaumaturgy}
    - {spell: Command, per_day: 2}
    - {spell: Hold Person, per_day: 1}
    - {spell: Spiritual Weapon, cost: bonus, per_day: 2}
