Warrior Veteran:
  summary: A seasoned soldier with a greatsword, a crossbow and a parry.
  size: medium
  type: humanoid
  cr: 3
  xp: 700
  ac: 17
  hp: 65
  hit_dice: 10d8 + 20
  initiative: 3
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
  skills: {athletics: 5, perception: 2}
  languages: [Common plus one other language]
  gear: [Greatsword, Heavy Crossbow, Splint Armor]
  multiattack: [[[Greatsword, Heavy Crossbow], [Greatsword, Heavy Crossbow]]]
  attacks:
    - name: Greatsword
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: slashing}]
    - name: Heavy Crossbow
      bonus: 3
      range_ft: [100, 400]
      hit: [{damage: 2d10 + 1, type: piercing}]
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
