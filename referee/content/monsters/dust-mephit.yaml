Dust Mephit:
  summary: A spiteful little elemental that blinds with grit and bursts when slain.
  size: small
  type: elemental
  cr: 1/2
  xp: 100
  ac: 12
  hp: 17
  hit_dice: 5d6
  speed_ft: {walk: 30, fly: 30}
  scores: {str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10}
  skills: {perception: 2, stealth: 4}
  senses_ft: {darkvision: 60}
  vulnerabilities: [fire]
  immunities: [poison, exhaustion, poisoned]
  languages: ["Primordial (Auran, Terran)"]
  spell_ability: cha
  spell_dc: 10
  attacks:
    - name: Claw
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d4 + 2, type: slashing}]
  actions:
    - name: Blinding Breath
      summary: Everyone in a 15-ft cone saves against being Blinded until the user's next turn ends.
      recharge: 6
      area: {shape: cone, size_ft: 15}
      steps: [{save: dex, dc: 10, on_fail: [{condition: blinded, until: source_turn_end}]}]
  spells: [{spell: Sleep, per_day: 1, components: none}]
  traits:
    - name: Death Burst
      summary: >-
        When it dies, everyone within 5 ft saves against 2d4 Bludgeoning damage; a success halves
        it.
      triggers:
        - on: death
          steps:
            - emanate:
                - {save: dex, dc: 10, half: true, on_fail: [{damage: 2d4, type: bludgeoning}]}
              within_ft: 5
