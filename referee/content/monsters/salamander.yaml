Salamander:
  summary: A serpent-tailed fire elemental that spears foes and crushes them in hot coils.
  size: large
  type: elemental
  cr: 5
  xp: 1800
  ac: 15
  hp: 90
  hit_dice: 12d10 + 24
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
  senses_ft: {darkvision: 60}
  vulnerabilities: [cold]
  immunities: [fire]
  languages: [Primordial (Ignan)]
  multiattack: [[Flame Spear, [Flame Spear, Constrict]]]
  attacks:
    - name: Flame Spear
      bonus: 7
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 2d8 + 4, type: piercing}, {damage: 2d6, type: fire}]
  actions:
    - name: Constrict
      summary: >-
        One Large or smaller creature within 10 ft saves against 2d6 + 4 Bludgeoning and 2d6 Fire
        damage and being Grappled and Restrained.
      range_ft: 10
      needs: a Large or smaller creature
      targets: {others: true, sight: true, when: {target: {size_at_most: large}}}
      steps:
        - save: str
          dc: 15
          on_fail:
            - {damage: 2d6 + 4, type: bludgeoning, plus: {fire: 2d6}}
            - {grapple: 14, reach_ft: 10, condition: restrained}
  traits:
    - name: Fire Aura
      summary: As its turn ends, enemies within 5 ft take 2d6 Fire damage.
      triggers:
        - on: turn_end
          steps:
            - emanate: [{damage: 2d6, type: fire, when: {not: {target: {ally_of: me}}}}]
              within_ft: 5
