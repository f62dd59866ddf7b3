Priest:
  summary: A cleric who smites with holy fire while blessing and healing allies.
  size: medium
  type: humanoid
  tags: cleric
  cr: 2
  xp: 450
  ac: 13
  hp: 38
  hit_dice: 7d8 + 7
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
  skills: {medicine: 7, perception: 5, religion: 5}
  languages: [Common plus one other language]
  gear: [Chain Shirt, Holy Symbol, Mace]
  spell_ability: wis
  spell_dc: 13
  multiattack: [[[Mace, Radiant Flame], [Mace, Radiant Flame]]]
  attacks:
    - name: Mace
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: bludgeoning}, {damage: 2d4, type: radiant}]
    - name: Radiant Flame
      bonus: 5
      range_ft: 60
      hit: [{damage: 2d10, type: radiant}]
  resources: {Divine Aid: {uses: 3}}
  spells:
    - {spell: Light}
    - {spell: Thaumaturgy}
    - {spell: Spirit Guardians, per_day: 1}
    - {spell: Bless, cost: bonus, uses: Divine Aid}
    - {spell: Dispel Magic, cost: bonus, uses: Divine Aid}
    - {spell: Healing Word, cost: bonus, uses: Divine Aid}
    - {spell: Lesser Restoration, cost: bonus, uses: Divine Aid}
