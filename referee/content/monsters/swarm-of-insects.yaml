Swarm of Insects:
  summary: A cloud of stinging insects that weakens as it thins.
  size: medium
  type: beast
  tags: swarm
  cr: 1/2
  xp: 100
  ac: 11
  hp: 19
  hit_dice: 3d8 + 6
  speed_ft: {walk: 20, fly: 20}
  scores: {str: 3, dex: 13, con: 14, int: 1, wis: 7, cha: 1}
  senses_ft: {blindsight: 30}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  attacks:
    - name: Bites
      bonus: 3
      reach_ft: 5
      hit:
        - {damage: 2d4 + 1, type: poison, when: {me: {bloodied: false}}}
        - {damage: 1d4 + 1, type: poison, when: {me: {bloodied: true}}}
  traits: [Spider Climb, Swarm]
