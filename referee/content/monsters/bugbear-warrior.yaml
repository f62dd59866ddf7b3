Bugbear Warrior:
  summary: A long-armed goblinoid ambusher that grabs people and hauls them off.
  size: medium
  type: fey
  tags: goblinoid
  cr: 1
  xp: 200
  ac: 14
  hp: 33
  hit_dice: 6d8 + 6
  speed_ft: {walk: 30}
  scores: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
  skills: {stealth: 6, survival: 2}
  senses_ft: {darkvision: 60}
  languages: [Common, Goblin]
  gear: [Hide Armor, Light Hammers (3)]
  attacks:
    - name: Grab
      bonus: 4
      reach_ft: 10
      hit:
        - {damage: 2d6 + 2, type: bludgeoning}
        - {grapple: 12, reach_ft: 10, when: {target: {size_at_most: medium}}}
    - name: Light Hammer
      bonus: 4
      reach_ft: 10
      range_ft: [20, 60]
      hit: [{damage: 3d4 + 2, type: bludgeoning}]
  modifiers: [{on: attack, advantage: true, when: {weapon: Light Hammer, other: {grappled_by: me}}}]
  traits: [Abduct]
