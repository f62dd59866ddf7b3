Giant Goat:
  summary: A pony-sized mountain goat that butts foes over.
  size: large
  type: beast
  cr: 1/2
  xp: 100
  ac: 11
  hp: 19
  hit_dice: 3d10 + 3
  speed_ft: {walk: 40, climb: 30}
  scores: {str: 17, dex: 13, con: 12, int: 3, wis: 12, cha: 6}
  saves: {str: 5}
  skills: {perception: 3}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Ram
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d6 + 3, type: bludgeoning}
        - {damage: 2d4, when: {target: {size_at_most: large}, charged_ft: 20}}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 20}}
