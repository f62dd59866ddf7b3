Animated Flying Sword:
  summary: An enchanted blade that hovers and fences with no hand on it.
  size: small
  type: construct
  cr: 1/4
  xp: 50
  ac: 17
  hp: 14
  hit_dice: 4d6
  initiative: 4
  speed_ft: {walk: 5, fly: 50}
  hovers: true
  scores: {str: 12, dex: 15, con: 11, int: 1, wis: 5, cha: 1}
  saves: {dex: 4}
  senses_ft: {blindsight: 60}
  immunities:
    [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  attacks:
    - name: Slash
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d8 + 2, type: slashing}]
