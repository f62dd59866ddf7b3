Ochre Jelly:
  summary: A yellow acid ooze that divides when cut or shocked.
  size: large
  type: ooze
  cr: 2
  xp: 450
  ac: 8
  hp: 52
  hit_dice: 7d10 + 14
  speed_ft: {walk: 20, climb: 20}
  scores: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
  senses_ft: {blindsight: 60}
  resistances: [acid]
  immunities:
    [lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  attacks:
    - name: Pseudopod
      bonus: 4
      reach_ft: 5
      hit: [{damage: 3d6 + 2, type: acid}]
  traits: [Amorphous, Spider Climb, Split]
