Unicorn:
  size: large
  type: celestial
  cr: 5
  xp: 1800
  ac: 12
  hp: 97
  hit_dice: 13d10 + 26
  initiative: 8
  speed_ft: {walk: 50}
  scores: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  senses_ft: {darkvision: 60}
  immunities: [poison, charmed, paralyzed, poisoned]
  languages: [Celestial, Elvish, Sylvan, telepathy 120 ft.]
  spell_ability: cha
  spell_dc: 14
  multiattack: [[Hooves, Radiant Horn]]
  attacks:
    - name: Hooves
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d6 + 4, type: bludgeoning}]
    - name: Radiant Horn
      bonus: 7
      reach_ft: 5
      hit: [{damage: 1d10 + 4, type: radiant}]
  resources: {Unicorn's Blessing: {uses: 3}}
  spells: [{spell: Cure Wounds, cost: bonus, uses: Unicorn's Blessing}]
  traits: [Magic Resistance]
  unsupported:
    - Legendary Resistance
    - casting Detect Evil and Good
    - casting Druidcraft
    - casting Calm Emotions
    - casting Dispel Evil and Good
    - casting Entangle
    - casting Pass without Trace
    - casting Word of Recall
    - casting Lesser Restoration
    - Charging Horn
    - Shimmering Shield
