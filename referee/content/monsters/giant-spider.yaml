Giant Spider:
  summary: A horse-sized spider with a venomous bite and a binding web.
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 14
  hp: 26
  hit_dice: 4d10 + 4
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
  skills: {perception: 4, stealth: 7}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Bite
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: piercing}, {damage: 2d6, type: poison}]
  actions:
    - name: Web
      summary: >-
        One creature within 60 ft saves or is Restrained until the web (AC 10, 5 Hit Points) is
        destroyed.
      recharge: 5
      range_ft: 60
      targets: {others: true, sight: true}
      steps:
        - save: dex
          dc: 13
          on_fail:
            - effect: Webbed
              condition: restrained
              when: {not: {target: {has: Web Walker}}}
              triggers: [{on: effect_starts, steps: [{breakable: Web}]}]
  traits: [Spider Climb, Web Walker]
