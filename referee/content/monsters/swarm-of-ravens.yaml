Swarm of Ravens:
  size: medium
  type: beast
  tags: swarm
  cr: 1/4
  xp: 50
  ac: 12
  hp: 11
  hit_dice: 2d8 + 2
  speed_ft: {walk: 10, fly: 50}
  scores: {str: 6, dex: 14, con: 12, int: 5, wis: 12, cha: 6}
  skills: {perception: 5}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  attacks:
    - name: Beaks
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d6 + 2, type: piercing, when: {me: {bloodied: false}}}
        - {damage: 1d4, type: piercing, when: {me: {bloodied: true}}}
  unsupported: [Swarm, Cacophony]
