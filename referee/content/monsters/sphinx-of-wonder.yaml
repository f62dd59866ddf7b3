Sphinx of Wonder:
  summary: A small, curious celestial that lends its cleverness to friends.
  size: tiny
  type: celestial
  cr: 1
  xp: 200
  ac: 13
  hp: 24
  hit_dice: 7d4 + 7
  speed_ft: {walk: 20, fly: 40}
  scores: {str: 6, dex: 17, con: 13, int: 15, wis: 12, cha: 11}
  skills: {arcana: 4, religion: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  resistances: [necrotic, psychic, radiant]
  languages: [Celestial, Common]
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d4 + 3, type: slashing}, {damage: 2d6, type: radiant}]
  actions:
    - name: Burst of Ingenuity
      summary: Add 2 to a check or a save, its own or that of a creature within 30 ft.
      per_day: 2
      cost: reaction
      trigger:
        on: [test_failing, sees_test_failing]
        when: {roll: [check, save], friend_rolls_within_ft: 30}
      steps: [{add_to_roll: 2}]
  traits: [Magic Resistance]
