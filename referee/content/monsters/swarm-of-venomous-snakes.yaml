Swarm of Venomous Snakes:
  summary: A writhing knot of snakes with many poisoned fangs.
  size: medium
  type: beast
  tags: swarm
  cr: 2
  xp: 450
  ac: 14
  hp: 36
  hit_dice: 8d8
  speed_ft: {walk: 30, swim: 30}
  scores: {str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
  senses_ft: {blindsight: 10}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  attacks:
    - name: Bites
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 1d8 + 4, type: piercing, when: {me: {bloodied: false}}}
        - {damage: 1d4 + 4, type: piercing, when: {me: {bloodied: true}}}
        - {damage: 3d6, type: poison}
  traits: [Swarm]
