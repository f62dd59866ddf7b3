Sprite:
  size: tiny
  type: fey
  cr: 1/4
  xp: 50
  ac: 15
  hp: 10
  hit_dice: 4d4
  speed_ft: {walk: 10, fly: 40}
  scores: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
  skills: {perception: 3, stealth: 8}
  languages: [Common, Elvish, Sylvan]
  spell_ability: cha
  attacks:
    - name: Needle Sword
      bonus: 6
      reach_ft: 5
      hit: [{damage: 1d4 + 4, type: piercing}]
    - name: Enchanting Bow
      bonus: 6
      range_ft: [40, 160]
      hit: [{damage: 1, type: piercing}, {condition: charmed, until: source_turn_start}]
  unsupported: [Heart Sight, casting Invisibility]
