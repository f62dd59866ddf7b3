Dryad:
  size: medium
  type: fey
  cr: 1
  xp: 200
  ac: 16
  hp: 22
  hit_dice: 5d8
  speed_ft: {walk: 30}
  scores: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
  skills: {perception: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  languages: [Elvish, Sylvan]
  spell_ability: cha
  spell_dc: 14
  attacks:
    - name: Vine Lash
      bonus: 6
      reach_ft: 10
      hit: [{damage: 1d8 + 4, type: slashing}]
    - name: Thorn Burst
      bonus: 6
      range_ft: 60
      hit: [{damage: 1d6 + 4, type: piercing}]
  traits: [Magic Resistance]
  unsupported:
    - Speak with Beasts and Plants
    - casting Animal Friendship
    - casting Charm Monster
    - casting Druidcraft
    - casting Entangle
    - casting Pass without Trace
    - Tree Stride
    - Multiattack
