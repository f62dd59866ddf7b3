Air Elemental:
  summary: A living gale that flies in fast, batters with thunder and flings people aside.
  size: large
  type: elemental
  cr: 5
  xp: 1800
  ac: 15
  hp: 90
  hit_dice: 12d10 + 24
  speed_ft: {walk: 10, fly: 90}
  hovers: true
  scores: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
  senses_ft: {darkvision: 60}
  resistances: [bludgeoning, lightning, piercing, slashing]
  immunities:
    [poison, thunder, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious]
  languages: [Primordial (Auran)]
  multiattack: [[Thunderous Slam, Thunderous Slam]]
  attacks:
    - name: Thunderous Slam
      bonus: 8
      reach_ft: 10
      hit: [{damage: 2d8 + 5, type: thunder}]
  actions:
    - name: Whirlwind
      summary: >-
        One Medium or smaller creature in its space saves against 4d10 + 2 Thunder damage, being
        thrown 20 ft and falling Prone. A success takes only half of the damage.
      recharge: 4
      range_ft: 0
      needs: a Medium or smaller creature
      targets: {others: true, when: {target: {size_at_most: medium}}}
      steps:
        - save: str
          dc: 13
          half: true
          on_fail: [{damage: 4d10 + 2, type: thunder}, {push_ft: 20}, {apply: Prone}]
  traits:
    - name: Air Form
      summary: Can stop in another creature's space, and blows through a gap an inch wide.
      modifiers: [{on: enters_space}]
