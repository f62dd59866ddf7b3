Pseudodragon:
  summary: A cat-sized dragon whose sting can put a creature to sleep.
  size: tiny
  type: dragon
  cr: 1/4
  xp: 50
  ac: 14
  hp: 10
  hit_dice: 3d4 + 3
  speed_ft: {walk: 15, fly: 60}
  scores: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
  skills: {perception: 5, stealth: 4}
  senses_ft: {blindsight: 10, darkvision: 60}
  languages: [Common and Draconic (understood only)]
  multiattack: [[Bite, Bite]]
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d4 + 2, type: piercing}]
  actions:
    - name: Sting
      summary: >-
        One creature within 5 ft saves against 2d4 Poison damage and being Poisoned for an hour.
        Failing by 5 also leaves it Unconscious, until it is damaged or woken.
      range_ft: 5
      targets: {others: true, sight: true}
      steps:
        - save: con
          dc: 12
          on_fail:
            - {damage: 2d4, type: poison}
            - {condition: poisoned, lasts: 1 hour}
            - condition: unconscious
              when: {failed_by: 5, target: {condition: poisoned}}
              lasts: 1 hour
              only_while: {me: {condition: poisoned}}
              tags: sleep
              ends_on: damaged
  traits: [Magic Resistance]
