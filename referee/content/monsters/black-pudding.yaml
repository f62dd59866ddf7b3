Black Pudding:
  size: large
  type: ooze
  cr: 4
  xp: 1100
  ac: 7
  hp: 68
  hit_dice: 8d10 + 24
  speed_ft: {walk: 20, climb: 20}
  scores: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
  senses_ft: {blindsight: 60}
  immunities:
    [acid, cold, lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone,
     restrained]
  attacks:
    - name: Dissolving Pseudopod
      bonus: 5
      reach_ft: 10
      hit: [{damage: 4d6 + 3, type: acid}]
  traits: [Amorphous, Spider Climb]
  unsupported: [Corrosive Form, "Dissolving Pseudopod: what follows its damage", Split]
