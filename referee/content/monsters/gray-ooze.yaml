Gray Ooze:
  size: medium
  type: ooze
  cr: 1/2
  xp: 100
  ac: 9
  hp: 22
  hit_dice: 3d8 + 9
  speed_ft: {walk: 10, climb: 10}
  scores: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
  skills: {stealth: 2}
  senses_ft: {blindsight: 60}
  resistances: [acid, cold, fire]
  immunities: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  attacks:
    - name: Pseudopod
      bonus: 3
      reach_ft: 5
      hit: [{damage: 2d8 + 1, type: acid}]
  traits: [Amorphous]
  unsupported: [Corrosive Form, "Pseudopod: what follows its damage"]
