Celestial Steed:
  summary: >-
    The Otherworldly Steed of Find Steed. The slot's level sets its AC, Hit Points and damage, and
    from level 4 it flies. It attacks with its summoner's spell attack bonus.
  size: large
  type: celestial
  tags: summoned
  cr: 0
  xp: 0
  ac: 10
  hp: 25
  speed_ft: {walk: 60}
  scores: {str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8}
  languages: telepathy with its summoner
  modifiers:
    - {on: base_ac, add: summon_level}
    - {on: base_speed, of: fly, at_least: 60, when: {at_least: [summon_level, 4]}}
  attacks:
    - name: Otherworldly Slam
      bonus: summoner_attack
      reach_ft: 5
      hit: [{damage: 1d8 + summon_level, type: radiant}]
  actions:
    - name: Healing Touch
      summary: Heals a creature within 5 ft.
      cost: bonus
      per_day: 1
      range_ft: 5
      targets: {}
      offer: {target: {hurt: true}}
      steps: [{heal: 2d8 + summon_level}]
