Swarm of Ravens:
  summary: A flock of pecking birds whose din can daze a creature.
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
  actions:
    - name: Cacophony
      summary: >-
        One creature in its space saves or, until the swarm's next turn, is Deafened and has
        Disadvantage on attacks and checks.
      recharge: 6
      range_ft: 0
      targets: {others: true}
      steps:
        - save: wis
          dc: 10
          on_fail:
            - condition: deafened
              until: source_turn_start
              modifiers: [{on: [attack, check], disadvantage: true}]
  traits: [Swarm]
