Gladiator:
  summary: An arena champion with a quick spear, a shield and a good parry.
  size: medium
  type: humanoid
  cr: 5
  xp: 1800
  ac: 16
  hp: 112
  hit_dice: 15d8 + 45
  initiative: 5
  speed_ft: {walk: 30}
  scores: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
  saves: {str: 7, dex: 5, con: 6, wis: 4}
  skills: {athletics: 10, performance: 5}
  languages: [Common]
  gear: [Shield, Spears (3), Studded Leather Armor]
  multiattack: [[Spear, Spear, [Spear, Shield Bash]]]
  attacks:
    - name: Spear
      bonus: 7
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 2d6 + 4, type: piercing}]
  actions:
    - name: Shield Bash
      summary: >-
        One creature within 5 ft saves against 2d4 + 4 Bludgeoning damage and falling Prone, if
        Medium or smaller.
      range_ft: 5
      targets: {others: true, sight: true}
      steps:
        - save: str
          dc: 15
          on_fail:
            - {damage: 2d4 + 4, type: bludgeoning}
            - {apply: Prone, when: {target: {size_at_most: medium}}}
    - name: Parry
      summary: Add 3 to AC against a melee attack that would hit.
      cost: reaction
      trigger: {on: about_to_be_hit, when: {attack: melee}}
      steps:
        - effect: Parrying
          until: turn_end
          ends_on: [missed, was_hit]
          modifiers: [{on: ac, add: 3}]
