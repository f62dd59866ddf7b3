Ghost:
  size: medium
  type: undead
  cr: 4
  xp: 1100
  ac: 11
  hp: 45
  hit_dice: 10d8
  speed_ft: {walk: 5, fly: 40}
  hovers: true
  scores: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
  senses_ft: {darkvision: 60}
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities:
    [necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned,
     prone, restrained]
  languages: [Common plus one other language]
  spell_ability: cha
  multiattack: [[Withering Touch, Withering Touch]]
  attacks:
    - name: Withering Touch
      bonus: 5
      reach_ft: 5
      hit: [{damage: 3d10 + 3, type: necrotic}]
  traits: [Ethereal Sight]
  unsupported: [Incorporeal Movement, casting Etherealness, Horrific Visage, Possession]
