Priest Acolyte:
  summary: A junior cleric with a mace and one small miracle a day.
  size: medium
  type: humanoid
  tags: cleric
  cr: 1/4
  xp: 50
  ac: 13
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 30}
  scores: {str: 14, dex: 10, con: 12, int: 10, wis: 14, cha: 11}
  skills: {medicine: 4, religion: 2}
  languages: [Common]
  gear: [Chain Shirt, Holy Symbol, Mace]
  spell_ability: wis
  attacks:
    - name: Mace
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: bludgeoning}, {damage: 1d4, type: radiant}]
    - name: Radiant Flame
      bonus: 4
      range_ft: 60
      hit: [{damage: 2d6, type: radiant}]
  resources: {Divine Aid: {uses: 1}}
  spells:
    - {spell: Light}
    - {spell: Thaumaturgy}
    - {spell: Bless, cost: bonus, uses: Divine Aid}
    - {spell: Healing Word, cost: bonus, uses: Divine Aid}
    - {spell: Sanctuary, cost: bonus, uses: Divine Aid}
