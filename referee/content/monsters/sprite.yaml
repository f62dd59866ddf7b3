Sprite:
  summary: A tiny winged fey that shoots charmed arrows and reads hearts.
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
  modifiers:
    - on: forces_save
      result: failure
      when: {cause: Heart Sight, other: {type: [celestial, fiend, undead]}}
  actions:
    - name: Heart Sight
      summary: >-
        One creature within 5 ft saves, or the sprite learns its feelings and alignment.
        Celestials, Fiends and Undead always fail.
      range_ft: 5
      targets: {others: true, sight: true}
      offer: {in_a_fight: false}
      steps: [{save: cha, dc: 10, on_fail: [{dm_rules_on: what the target feels}]}]
  spells: [{spell: Invisibility, self_only: true, components: none}]
