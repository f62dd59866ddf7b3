Warhorse Skeleton:
  summary: The bones of a charger, which still rides foes down.
  size: large
  type: undead
  cr: 1/2
  xp: 100
  ac: 13
  hp: 22
  hit_dice: 3d10 + 6
  speed_ft: {walk: 60}
  scores: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
  senses_ft: {darkvision: 60}
  vulnerabilities: [bludgeoning]
  immunities: [poison, exhaustion, poisoned]
  attacks:
    - name: Hooves
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 1d6 + 4, type: bludgeoning}
        - {apply: Prone, when: {target: {size_at_most: large}, charged_ft: 20}}
