Steam Mephit:
  summary: A hazy little elemental that scalds and slows, and bursts when slain.
  size: small
  type: elemental
  cr: 1/4
  xp: 50
  ac: 10
  hp: 17
  hit_dice: 5d6
  speed_ft: {walk: 30, fly: 30}
  scores: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
  skills: {stealth: 2}
  senses_ft: {darkvision: 60}
  immunities: [fire, poison, exhaustion, poisoned]
  languages: ["Primordial (Aquan, Ignan)"]
  attacks:
    - name: Claw
      bonus: 2
      reach_ft: 5
      hit: [{damage: 1d4, type: slashing}, {damage: 1d4, type: fire}]
  actions:
    - name: Steam Breath
      summary: >-
        Everyone in a 15-ft cone saves against 2d4 Fire damage and losing 10 ft of Speed until the
        mephit's next turn ends. A success takes only half of the damage. Being underwater is no
        protection.
      recharge: 6
      area: {shape: cone, size_ft: 15}
      steps:
        - save: con
          dc: 10
          half: true
          on_fail:
            - {damage: 2d4, type: fire}
            - {effect: Scalded, until: source_turn_end, modifiers: [{on: speed, add: -10}]}
  traits:
    - name: Blurred Form
      summary: Attacks on it have Disadvantage, unless it is Incapacitated.
      modifiers: [{on: attacked, disadvantage: true, when: {me: {alert: true}}}]
    - name: Death Burst
      summary: >-
        When it dies, everyone within 5 ft saves against 2d4 Fire damage; a success halves it.
      triggers:
        - on: death
          steps:
            - emanate: [{save: dex, dc: 10, half: true, on_fail: [{damage: 2d4, type: fire}]}]
              within_ft: 5
