Fire Elemental:
  summary: A living blaze that sets alight whatever is near it, and suffers in water.
  size: large
  type: elemental
  cr: 5
  xp: 1800
  ac: 13
  hp: 93
  hit_dice: 11d10 + 33
  speed_ft: {walk: 50}
  scores: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
  senses_ft: {darkvision: 60}
  resistances: [bludgeoning, piercing, slashing]
  immunities:
    [fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
     unconscious]
  languages: [Primordial (Ignan)]
  multiattack: [[Burn, Burn]]
  attacks:
    - name: Burn
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: fire}, {apply: Burning}]
  traits:
    - name: Fire Aura
      summary: As its turn ends, everyone within 10 ft takes 1d10 Fire damage and starts Burning.
      triggers:
        - on: turn_end
          steps: [{emanate: [{damage: 1d10, type: fire}, {apply: Burning}], within_ft: 10}]
    - name: Fire Form
      summary: >-
        Can stop in another creature's space, and passes a gap an inch wide. A creature takes 1d10
        Fire damage the first time in a turn that it enters its space.
      modifiers: [{on: enters_space}]
      triggers: [{on: moved, steps: [{on_entering: [{damage: 1d10, type: fire}]}]}]
    - name: Illumination
      summary: Gives Bright Light for 30 ft, and Dim Light for 30 ft more.
      zones:
        - {area: {shape: emanation, size_ft: 30}, light: bright}
        - {area: {shape: emanation, size_ft: 60}, light: dim}
    - name: Water Susceptibility
      summary: >-
        Takes 1d6 Cold damage for each 5 ft that it moves in water, and for each gallon thrown on
        it.
      triggers:
        - on: moved
          when: {at_least: [squares_waded, 1]}
          steps: [{damage: (squares_waded)d6, type: cold}]
