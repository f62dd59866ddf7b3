Ankylosaurus:
  summary: An armoured dinosaur whose tail club knocks foes flat.
  size: huge
  type: beast
  tags: dinosaur
  cr: 3
  xp: 700
  ac: 15
  hp: 68
  hit_dice: 8d12 + 16
  speed_ft: {walk: 30}
  scores: {str: 19, dex: 11, con: 15, int: 2, wis: 12, cha: 5}
  saves: {str: 6}
  multiattack: [[Tail, Tail]]
  attacks:
    - name: Tail
      bonus: 6
      reach_ft: 10
      hit:
        - {damage: 1d10 + 4, type: bludgeoning}
        - {apply: Prone, when: {target: {size_at_most: huge}}}
