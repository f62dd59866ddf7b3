Blood Hawk:
  summary: A red bird of prey that mobs the wounded.
  size: small
  type: beast
  cr: 1/8
  xp: 25
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed_ft: {walk: 10, fly: 60}
  scores: {str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5}
  skills: {perception: 6}
  attacks:
    - name: Beak
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d4 + 2, type: piercing, when: {target: {bloodied: false}}}
        - {damage: 1d8 + 2, type: piercing, when: {target: {bloodied: true}}}
  traits: [Pack Tactics]
