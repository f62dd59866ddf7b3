Swarm of Piranhas:
  summary: A shoal of biting fish that goes for the wounded.
  size: medium
  type: beast
  tags: swarm
  cr: 1
  xp: 200
  ac: 13
  hp: 28
  hit_dice: 8d8 - 8
  speed_ft: {walk: 5, swim: 40}
  scores: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
  senses_ft: {darkvision: 60}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  attacks:
    - name: Bites
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 2d4 + 3, type: piercing, when: {me: {bloodied: false}}}
        - {damage: 1d4 + 3, type: piercing, when: {me: {bloodied: true}}}
  modifiers: [{on: attack, advantage: true, when: {weapon: Bites, other: {hurt: true}}}]
  traits: [Swarm, Water Breathing]
