Giant Elk:
  summary: A towering celestial elk with a radiant charge.
  size: huge
  type: celestial
  cr: 2
  xp: 450
  ac: 14
  hp: 42
  hit_dice: 5d12 + 10
  initiative: 6
  speed_ft: {walk: 60}
  scores: {str: 19, dex: 18, con: 14, int: 7, wis: 14, cha: 10}
  saves: {str: 6, dex: 6}
  skills: {perception: 4}
  senses_ft: {darkvision: 90}
  resistances: [necrotic, radiant]
  languages: [Celestial, "Common, Elvish, and Sylvan (understood only)"]
  attacks:
    - name: Ram
      bonus: 6
      reach_ft: 10
      hit:
        - {damage: 2d6 + 4, type: bludgeoning}
        - {damage: 2d4, type: radiant}
        - {damage: 2d4, when: {target: {size_at_most: huge}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: huge}, charged_ft: 20}}
