Magmin:
  summary: A little elemental of lava that starts fires and explodes when slain.
  size: small
  type: elemental
  cr: 1/2
  xp: 100
  ac: 14
  hp: 13
  hit_dice: 3d6 + 3
  speed_ft: {walk: 30}
  scores: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
  senses_ft: {darkvision: 60}
  immunities: [fire]
  languages: [Primordial (Ignan)]
  attacks:
    - name: Touch
      bonus: 4
      reach_ft: 5
      hit: [{damage: 2d4 + 2, type: fire}, {apply: Burning}]
  actions:
    - name: Ignited Illumination
      summary: Blaze up, giving Bright Light for 10 ft and Dim Light for 10 ft more.
      cost: bonus
      requires: {not: {me: {has: Ablaze}}}
      needs: its flames to be out
      offer: {me: {in_light: [dim, dark]}}
      steps:
        - effect: Ablaze
          zones:
            - {area: {shape: emanation, size_ft: 10}, light: bright}
            - {area: {shape: emanation, size_ft: 20}, light: dim}
          actions:
            - name: Douse
              summary: Put its own flames out.
              cost: bonus
              menu_if: {in_a_fight: false}
              steps: [{end: this}]
  traits:
    - name: Death Burst
      summary: >-
        When it dies, everyone within 10 ft saves against 2d6 Fire damage; a success halves it.
      triggers:
        - on: death
          steps:
            - emanate: [{save: dex, dc: 11, half: true, on_fail: [{damage: 2d6, type: fire}]}]
              within_ft: 10
