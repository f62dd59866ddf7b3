Mummy:
  summary: A tomb guardian with a terrifying glare and a fist that brings a rotting curse.
  size: medium
  type: undead
  cr: 3
  xp: 700
  ac: 11
  hp: 58
  hit_dice: 9d8 + 18
  speed_ft: {walk: 20}
  scores: {str: 16, dex: 8, con: 15, int: 6, wis: 12, cha: 12}
  saves: {wis: 3}
  senses_ft: {darkvision: 60}
  vulnerabilities: [fire]
  immunities: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
  languages: [Common plus two other languages]
  multiattack: [[Rotting Fist, Rotting Fist, Dreadful Glare]]
  attacks:
    - name: Rotting Fist
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d10 + 3, type: bludgeoning}
        - {damage: 3d6, type: necrotic}
        - effect: Mummy Rot
          summary: >-
            Cannot be healed, and its Hit Point maximum falls by 3d6 each day and does not
            recover.
          when: {not: {target: {has: Mummy Rot}}}
          tags: curse
          modifiers: [{on: healing_taken, at_most: 0}, {on: stays_drained}]
          triggers: [{on: dawn, steps: [{lower_max_hp: 3d6}]}]
  actions:
    - name: Dreadful Glare
      summary: >-
        One creature within 60 ft saves or is Frightened until the mummy's next turn ends. One
        that succeeds is safe from this mummy's glare for a day.
      range_ft: 60
      targets: {others: true, sight: true}
      offer: {target: {inured: false}}
      steps:
        - save: wis
          dc: 11
          on_fail: [{condition: frightened, until: source_turn_end}]
          on_success: [{inure: 24 hours}]
          when: {target: {inured: false}}
  traits:
    - name: Dust to Dust
      summary: A creature that its Rotting Fist brings to 0 Hit Points dies and crumbles.
      triggers: [{on: felled, when: {cause: Rotting Fist}, steps: [{kill: true, to: other}]}]
