Giant Owl:
  summary: A great celestial owl with a gift for divination.
  size: large
  type: celestial
  cr: 1/4
  xp: 50
  ac: 12
  hp: 19
  hit_dice: 3d10 + 3
  speed_ft: {walk: 5, fly: 60}
  scores: {str: 13, dex: 15, con: 12, int: 10, wis: 14, cha: 10}
  saves: {wis: 4}
  skills: {perception: 6, stealth: 6}
  senses_ft: {darkvision: 120}
  resistances: [necrotic, radiant]
  languages: [Celestial, "Common, Elvish, and Sylvan (understood only)"]
  spell_ability: wis
  attacks:
    - name: Talons
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d10 + 2, type: slashing}]
  spells:
    - {spell: Detect Evil and Good, components: none}
    - {spell: Detect Magic, components: none}
    - {spell: Clairvoyance, per_day: 1, components: none}
  traits: [Flyby]
