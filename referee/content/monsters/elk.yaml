Elk:
  summary: A large deer that charges with its antlers.
  size: large
  type: beast
  cr: 1/4
  xp: 50
  ac: 10
  hp: 11
  hit_dice: 2d10
  speed_ft: {walk: 50}
  scores: {str: 16, dex: 10, con: 11, int: 2, wis: 10, cha: 6}
  skills: {perception: 2}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Ram
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d6 + 3, type: bludgeoning}
        - {damage: 1d6, when: {target: {size_at_most: large}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 20}}
