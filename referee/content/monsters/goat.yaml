Goat:
  summary: A sure-footed grazer that butts harder with a run-up.
  size: medium
  type: beast
  cr: 0
  xp: 10
  ac: 10
  hp: 4
  hit_dice: 1d8
  speed_ft: {walk: 40, climb: 30}
  scores: {str: 11, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
  saves: {str: 2}
  skills: {perception: 2}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Ram
      bonus: 2
      reach_ft: 5
      hit:
        - {damage: 1, type: bludgeoning, when: {not: {charged_ft: 20}}}
        - {damage: 1d4, type: bludgeoning, when: {charged_ft: 20}}
