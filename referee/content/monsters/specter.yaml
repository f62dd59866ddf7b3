Specter:
  summary: A hateful spirit that passes through walls and drains life.
  size: medium
  type: undead
  cr: 1
  xp: 200
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed_ft: {walk: 30, fly: 50}
  hovers: true
  scores: {str: 1, dex: 14, con: 11, int: 10, wis: 10, cha: 11}
  senses_ft: {darkvision: 60}
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities:
    [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
     restrained, unconscious]
  languages: [Common plus one other language (understood only)]
  attacks:
    - name: Life Drain
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d6, type: necrotic}, {lower_max_hp: damage}]
  traits: [Incorporeal Movement, Sunlight Sensitivity]
