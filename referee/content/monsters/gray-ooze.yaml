Gray Ooze:
  summary: A slick of living slime that corrodes weapons and armour.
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
      hit: [{damage: 2d8 + 1, type: acid}, {corrode: armor}]
  traits:
    - Amorphous
    - name: Corrosive Form
      summary: >-
        A nonmagical weapon that damages it takes a growing -1 to hit, and is ruined at -5. It
        eats through 2 inches of wood or metal in a round.
      triggers: [{on: damaged, when: {attack: weapon}, steps: [{corrode: weapon, to: other}]}]
