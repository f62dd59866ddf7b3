Flesh Golem:
  size: medium
  type: construct
  cr: 5
  xp: 1800
  ac: 9
  hp: 127
  hit_dice: 15d8 + 60
  speed_ft: {walk: 30}
  scores: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
  senses_ft: {darkvision: 60}
  immunities: [lightning, poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  languages: [Common plus one other language (understood only)]
  multiattack: [[Slam, Slam]]
  attacks:
    - name: Slam
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d8 + 4, type: bludgeoning}, {damage: 1d8, type: lightning}]
  traits: [Magic Resistance]
  unsupported: [Aversion to Fire, Berserk, Immutable Form, Lightning Absorption]
