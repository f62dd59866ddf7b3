Gnoll Warrior:
  summary: A hyena-headed fiend that is spurred on by wounded prey.
  size: medium
  type: fiend
  cr: 1/2
  xp: 100
  ac: 15
  hp: 27
  hit_dice: 6d8
  speed_ft: {walk: 30}
  scores: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
  senses_ft: {darkvision: 60}
  languages: [Gnoll]
  attacks:
    - name: Rend
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: piercing}]
    - name: Bone Bow
      bonus: 3
      range_ft: [150, 600]
      hit: [{damage: 1d10 + 1, type: piercing}]
  actions:
    - name: Rampage
      summary: >-
        On damaging a creature that was Bloodied already, move half its Speed and Rend once more.
      cost: bonus
      per_day: 1
      trigger: {on: dealt_damage, when: {me: {own_turn: true}, other: {was_bloodied: true}}}
      range_ft: speed // 2 + 5
      targets: {others: true}
      steps: [{do: [{rush: toward, half: true}, {strike: Rend}]}]
