Giant Hyena:
  summary: A huge hyena that is spurred on by wounded prey.
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 12
  hp: 45
  hit_dice: 6d10 + 12
  speed_ft: {walk: 50}
  scores: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
  skills: {perception: 3}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: piercing}]
  actions:
    - name: Rampage
      summary: >-
        On damaging a creature that was Bloodied already, move half its Speed and Bite once more.
      cost: bonus
      per_day: 1
      trigger: {on: dealt_damage, when: {me: {own_turn: true}, other: {was_bloodied: true}}}
      range_ft: speed // 2 + 5
      targets: {others: true}
      steps: [{do: [{rush: toward, half: true}, {strike: Bite}]}]
