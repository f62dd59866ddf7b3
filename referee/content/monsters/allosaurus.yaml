Allosaurus:
  summary: A swift predatory dinosaur that bowls prey over and bites it.
  size: large
  type: beast
  tags: dinosaur
  cr: 2
  xp: 450
  ac: 13
  hp: 51
  hit_dice: 6d10 + 18
  speed_ft: {walk: 60}
  scores: {str: 19, dex: 13, con: 17, int: 2, wis: 12, cha: 5}
  skills: {perception: 5}
  attacks:
    - name: Bite
      bonus: 6
      reach_ft: 5
      hit: [{damage: 2d10 + 4, type: piercing}]
    - name: Claws
      bonus: 6
      reach_ft: 5
      hit:
        - {damage: 1d8 + 4, type: slashing}
        - do: [{apply: Prone}, {strike: Bite}]
          when: {target: {size_at_most: large}, charged_ft: 30}
