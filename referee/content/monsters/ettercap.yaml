Ettercap:
  summary: A spider-like trapper that webs a victim and reels it in.
  size: medium
  type: monstrosity
  cr: 2
  xp: 450
  ac: 13
  hp: 44
  hit_dice: 8d8 + 8
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 4, survival: 3}
  senses_ft: {darkvision: 60}
  multiattack: [[Bite, Claw]]
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1d6 + 2, type: piercing}
        - {damage: 1d4, type: poison}
        - {condition: poisoned, until: source_turn_start}
    - name: Claw
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d4 + 2, type: slashing}]
  actions:
    - name: Web Strand
      summary: >-
        One Large or smaller creature within 30 ft saves or is Restrained until the strand (AC 10,
        5 Hit Points) is destroyed.
      recharge: 5
      range_ft: 30
      needs: a Large or smaller creature
      targets: {others: true, sight: true, when: {target: {size_at_most: large}}}
      steps:
        - save: dex
          dc: 12
          on_fail:
            - condition: restrained
              when: {not: {target: {has: Web Walker}}}
              triggers: [{on: effect_starts, steps: [{breakable: Web Strand}]}]
    - name: Reel
      summary: Pull a creature within 30 ft that is caught in its Web Strand 25 ft closer.
      cost: bonus
      range_ft: 30
      targets: {when: {target: {has_from_me: Web Strand, condition: restrained}}}
      needs: a creature caught in its own Web Strand
      offer: {not: {target: {within_ft: 5}}}
      steps: [{push_ft: -25}]
  traits: [Spider Climb, Web Walker]
