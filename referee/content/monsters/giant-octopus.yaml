Giant Octopus:
  summary: A large octopus that binds prey in its arms and flees behind ink.
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 11
  hp: 45
  hit_dice: 7d10 + 7
  speed_ft: {walk: 10, swim: 60}
  scores: {str: 17, dex: 13, con: 13, int: 5, wis: 10, cha: 4}
  skills: {perception: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  attacks:
    - name: Tentacles
      bonus: 5
      reach_ft: 10
      hit:
        - {damage: 2d6 + 3, type: bludgeoning}
        - {grapple: 13, reach_ft: 10, condition: restrained, when: {target: {size_at_most: medium}}}
  actions:
    - name: Ink Cloud
      summary: >-
        When damaged in water, leave a 10-ft cube of ink that blocks sight for a minute, and swim
        off.
      per_day: 1
      cost: reaction
      trigger: {on: damaged, when: {me: {underwater: true}}}
      steps:
        - effect: Ink Cloud
          placed: true
          lasts: 1 minute
          zones: [{area: {shape: cube, size_ft: 10}, obscures: heavily}]
        - {rush: away, by: swim, to: other}
  traits:
    - name: Water Breathing
      summary: Has gills, and can last an hour out of water.
