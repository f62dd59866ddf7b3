Bandit Captain:
  summary: A robber chief who duels with scimitar and pistol and turns blows aside.
  size: medium
  type: humanoid
  cr: 2
  xp: 450
  ac: 15
  hp: 52
  hit_dice: 8d8 + 16
  speed_ft: {walk: 30}
  scores: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
  saves: {str: 4, dex: 5, wis: 2}
  skills: {athletics: 4, deception: 4}
  languages: [Common, Thieves' Cant]
  gear: [Pistol, Scimitar, Studded Leather Armor]
  multiattack: [[[Scimitar, Pistol], [Scimitar, Pistol]]]
  attacks:
    - name: Scimitar
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: slashing}]
    - name: Pistol
      bonus: 5
      range_ft: [30, 90]
      hit: [{damage: 1d10 + 3, type: piercing}]
  actions:
    - name: Parry
      summary: Add 2 to AC against a melee attack that would hit.
      cost: reaction
      trigger: {on: about_to_be_hit, when: {attack: melee}}
      steps:
        - effect: Parrying
          until: turn_end
          ends_on: [missed, was_hit]
          modifiers: [{on: ac, add: 2}]
