Satyr:
  summary: A goat-legged reveller who kicks foes away and wounds with taunts.
  size: medium
  type: fey
  cr: 1/2
  xp: 100
  ac: 13
  hp: 31
  hit_dice: 7d8
  speed_ft: {walk: 40}
  scores: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
  skills: {perception: 2, performance: 6, stealth: 5}
  languages: [Common, Elvish, Sylvan]
  attacks:
    - name: Hooves
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d4 + 3, type: bludgeoning}
        - {push_ft: 10, when: {target: {size_at_most: medium}}}
  actions:
    - name: Mockery
      summary: One creature within 90 ft saves against 1d6 + 2 Psychic damage.
      range_ft: 90
      targets: {others: true, sight: true}
      steps: [{save: wis, dc: 12, on_fail: [{damage: 1d6 + 2, type: psychic}]}]
  traits: [Magic Resistance]
