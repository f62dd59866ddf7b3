Black Pudding:
  summary: A tarry ooze that eats weapons and armour, and divides when cut.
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
      hit: [{damage: 4d6 + 3, type: acid}, {corrode: armor}]
  traits:
    - Amorphous
    - name: Corrosive Form
      summary: >-
        Whoever hits it in melee takes 1d8 Acid damage. A nonmagical weapon that damages it takes
        a growing -1 to hit, and is ruined at -5. It eats through 2 ft of wood or metal in a
        minute.
      triggers:
        - {on: was_hit, when: {attack: melee}, steps: [{damage: 1d8, type: acid, to: other}]}
        - {on: damaged, when: {attack: weapon}, steps: [{corrode: weapon, to: other}]}
    - Spider Climb
    - Split
