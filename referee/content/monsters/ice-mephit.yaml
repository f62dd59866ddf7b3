Ice Mephit:
  summary: A spiteful little elemental that breathes frost and shatters when slain.
  size: small
  type: elemental
  cr: 1/2
  xp: 100
  ac: 11
  hp: 21
  hit_dice: 6d6
  speed_ft: {walk: 30, fly: 30}
  scores: {str: 7, dex: 13, con: 10, int: 9, wis: 11, cha: 12}
  skills: {perception: 2, stealth: 3}
  senses_ft: {darkvision: 60}
  vulnerabilities: [fire]
  immunities: [cold, poison, exhaustion, poisoned]
  languages: ["Primordial (Aquan, Auran)"]
  spell_ability: cha
  attacks:
    - name: Claw
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d4 + 1, type: slashing}, {damage: 1d4, type: cold}]
  actions:
    - name: Frost Breath
      summary: Everyone in a 15-ft cone saves against 3d4 Cold damage; a success halves it.
      recharge: 6
      area: {shape: cone, size_ft: 15}
      steps: [{save: con, dc: 10, half: true, on_fail: [{damage: 3d4, type: cold}]}]
  spells: [{spell: Fog Cloud, per_day: 1, components: none}]
  traits:
    - name: Death Burst
      summary: >-
        When it dies, everyone within 5 ft saves against 2d4 Cold damage; a success halves it.
      triggers:
        - on: death
          steps:
            - emanate: [{save: con, dc: 10, half: true, on_fail: [{damage: 2d4, type: cold}]}]
              within_ft: 5
