Shrieker Fungus:
  summary: A rooted mushroom that cannot fight, but screams when anything comes near.
  size: medium
  type: plant
  cr: 0
  xp: 0
  ac: 5
  hp: 13
  hit_dice: 3d8
  speed_ft: {walk: 5}
  scores: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
  senses_ft: {blindsight: 30}
  immunities: [blinded, charmed, deafened, frightened]
  actions:
    - name: Shriek
      summary: >-
        When a creature or a bright light moves within 30 ft, scream for a minute. It carries 300
        ft.
      cost: reaction
      order: always
      trigger: {on: sees_move, when: {other: {within_ft: 30}, not: {me: {has: Shrieking}}}}
      steps: [{effect: Shrieking, lasts: 1 minute, only_while: {me: {status: up}}}]
