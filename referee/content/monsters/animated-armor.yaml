Animated Armor:
  summary: An empty suit of plate that stands guard and fights with its gauntlets.
  size: medium
  type: construct
  cr: 1
  xp: 200
  ac: 18
  hp: 33
  hit_dice: 6d8 + 6
  initiative: 2
  speed_ft: {walk: 25}
  scores: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
  senses_ft: {blindsight: 60}
  immunities:
    [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  multiattack: [[Slam, Slam]]
  attacks:
    - name: Slam
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: bludgeoning}]
