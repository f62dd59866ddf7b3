Druid:
  summary: A keeper of the wilds who fights with a staff and nature magic.
  size: medium
  type: humanoid
  tags: druid
  cr: 2
  xp: 450
  ac: 13
  hp: 44
  hit_dice: 8d8 + 8
  speed_ft: {walk: 30}
  scores: {str: 10, dex: 12, con: 13, int: 12, wis: 16, cha: 11}
  skills: {medicine: 5, nature: 3, perception: 5}
  languages: [Common, Druidic, Sylvan]
  gear: [Studded Leather Armor]
  spell_ability: wis
  spell_dc: 13
  multiattack: [[[Vine Staff, Verdant Wisp], [Vine Staff, Verdant Wisp]]]
  attacks:
    - name: Vine Staff
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: bludgeoning}, {damage: 1d4, type: poison}]
    - name: Verdant Wisp
      bonus: 5
      range_ft: 90
      hit: [{damage: 3d6, type: radiant}]
  spells:
    - {spell: Druidcraft}
    - {spell: Speak with Animals}
    - {spell: Entangle, per_day: 2}
    - {spell: Thunderwave, per_day: 2}
    - {spell: Animal Messenger, per_day: 1}
    - {spell: Longstrider, per_day: 1}
    - {spell: Moonbeam, per_day: 1}
