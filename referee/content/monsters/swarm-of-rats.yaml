Swarm of Rats:
  summary: A tide of biting rats that weakens as it thins.
  size: medium
  type: beast
  tags: swarm
  cr: 1/4
  xp: 50
  ac: 10
  hp: 14
  hit_dice: 4d8 - 4
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
  saves: {dex: 2}
  senses_ft: {darkvision: 30}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  attacks:
    - name: Bites
      bonus: 2
      reach_ft: 5
      hit:
        - {damage: 2d4, type: piercing, when: {me: {bloodied: false}}}
        - {damage: 1d4, type: piercing, when: {me: {bloodied: true}}}
  traits: [Swarm]
