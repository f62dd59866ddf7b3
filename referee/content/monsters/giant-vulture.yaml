Giant Vulture:
  summary: A great, cruel carrion bird with a filthy beak.
  size: large
  type: monstrosity
  cr: 1
  xp: 200
  ac: 10
  hp: 25
  hit_dice: 3d10 + 9
  speed_ft: {walk: 10, fly: 60}
  scores: {str: 15, dex: 10, con: 16, int: 6, wis: 12, cha: 7}
  skills: {perception: 3}
  senses_ft: {darkvision: 60}
  resistances: [necrotic]
  languages: [Common (understood only)]
  attacks:
    - name: Gouge
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d6 + 2, type: piercing}, {condition: poisoned, until: holder_turn_end}]
  traits: [Pack Tactics]
