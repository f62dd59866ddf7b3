Swarm of Bats:
  summary: A cloud of biting bats that weakens as it thins.
  size: large
  type: beast
  tags: swarm
  cr: 1/4
  xp: 50
  ac: 12
  hp: 11
  hit_dice: 2d10
  speed_ft: {walk: 5, fly: 30}
  scores: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
  senses_ft: {blindsight: 60}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  attacks:
    - name: Bites
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 2d4, type: piercing, when: {me: {bloodied: false}}}
        - {damage: 1d4, type: piercing, when: {me: {bloodied: true}}}
  traits: [Swarm]
