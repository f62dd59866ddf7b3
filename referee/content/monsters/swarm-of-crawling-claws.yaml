Swarm of Crawling Claws:
  summary: A heap of severed hands that drags people to the ground.
  size: medium
  type: undead
  tags: swarm
  cr: 3
  xp: 700
  ac: 12
  hp: 49
  hit_dice: 11d8
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 14, dex: 14, con: 11, int: 5, wis: 10, cha: 4}
  senses_ft: {blindsight: 30}
  resistances: [bludgeoning, piercing, slashing]
  immunities:
    [necrotic, poison, charmed, exhaustion, frightened, grappled, incapacitated, paralyzed,
     petrified, poisoned, prone, restrained, stunned]
  languages: [Common (understood only)]
  attacks:
    - name: Swarm of Grasping Hands
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 4d8 + 2, type: necrotic, when: {me: {bloodied: false}}}
        - {damage: 2d8 + 2, type: necrotic, when: {me: {bloodied: true}}}
        - {apply: Prone, when: {target: {size_at_most: medium}}}
  traits: [Swarm]
