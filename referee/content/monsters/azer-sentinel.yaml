Azer Sentinel:
  summary: A guard of living brass whose heat scorches foes that stand near.
  size: medium
  type: elemental
  cr: 2
  xp: 450
  ac: 17
  hp: 39
  hit_dice: 6d8 + 12
  speed_ft: {walk: 30}
  scores: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
  saves: {con: 4}
  immunities: [fire, poison, poisoned]
  languages: [Primordial (Ignan)]
  attacks:
    - name: Burning Hammer
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d10 + 3, type: bludgeoning}, {damage: 1d6, type: fire}]
  traits:
    - name: Fire Aura
      summary: >-
        As its turn ends, unless it is Incapacitated, enemies within 5 ft take 1d10 Fire damage.
      triggers:
        - on: turn_end
          when: {me: {alert: true}}
          steps:
            - emanate: [{damage: 1d10, type: fire, when: {not: {target: {ally_of: me}}}}]
              within_ft: 5
    - name: Illumination
      summary: Gives Bright Light for 10 ft, and Dim Light for 10 ft more.
      zones:
        - {area: {shape: emanation, size_ft: 10}, light: bright}
        - {area: {shape: emanation, size_ft: 20}, light: dim}
