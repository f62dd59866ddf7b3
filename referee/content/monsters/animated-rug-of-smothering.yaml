Animated Rug of Smothering:
  size: large
  type: construct
  cr: 2
  xp: 450
  ac: 12
  hp: 27
  hit_dice: 5d10
  initiative: 4
  speed_ft: {walk: 10}
  scores: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
  senses_ft: {blindsight: 60}
  immunities:
    [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  attacks:
    - name: Smother
      bonus: 5
      reach_ft: 5
      hit: [{damage: 2d6 + 3, type: bludgeoning}]
  unsupported: ["Smother: what follows its damage"]
