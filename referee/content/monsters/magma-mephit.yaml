Magma Mephit:
  summary: A spiteful little elemental that breathes fire and bursts when slain.
  size: small
  type: elemental
  cr: 1/2
  xp: 100
  ac: 11
  hp: 18
  hit_dice: 4d6 + 4
  speed_ft: {walk: 30, fly: 30}
  scores: {str: 8, dex: 12, con: 12, int: 7, wis: 10, cha: 10}
  skills: {stealth: 3}
  senses_ft: {darkvision: 60}
  vulnerabilities: [cold]
  immunities: [fire, poison, exhaustion, poisoned]
  languages: ["Primordial (Ignan, Terran)"]
  attacks:
    - name: Claw
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d4 + 1, type: slashing}, {damage: 1d6, type: fire}]
  actions:
    - name: Fire Breath
      summary: Everyone in a 15-ft cone saves against 2d6 Fire damage; a success halves it.
      recharge: 6
      area: {shape: cone, size_ft: 15}
      steps: [{save: dex, dc: 11, half: true, on_fail: [{damage: 2d6, type: fire}]}]
  traits:
    - name: Death Burst
      summary: >-
        When it dies, everyone within 5 ft saves against 2d6 Fire damage; a success halves it.
      triggers:
        - on: death
          steps:
            - emanate: [{save: dex, dc: 11, half: true, on_fail: [{damage: 2d6, type: fire}]}]
              within_ft: 5
