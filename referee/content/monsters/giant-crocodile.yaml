Giant Crocodile:
  summary: An enormous crocodile that holds one victim and sweeps others down with its tail.
  size: huge
  type: beast
  cr: 5
  xp: 1800
  ac: 14
  hp: 85
  hit_dice: 9d12 + 27
  speed_ft: {walk: 30, swim: 50}
  scores: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
  skills: {stealth: 5}
  multiattack: [[Bite, Tail]]
  attacks:
    - name: Bite
      bonus: 8
      reach_ft: 5
      hit:
        - {damage: 3d10 + 5, type: piercing}
        - {grapple: 15, condition: restrained, when: {target: {size_at_most: large}}}
    - name: Tail
      bonus: 8
      reach_ft: 10
      requires: {not: {target: {grappled_by: me}}}
      needs: a target that is not in its jaws
      hit:
        - {damage: 3d8 + 5, type: bludgeoning}
        - {apply: Prone, when: {target: {size_at_most: large}}}
  traits:
    - name: Hold Breath
      summary: Can go an hour without air.
