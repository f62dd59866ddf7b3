Wraith:
  summary: A mighty shade that drains life and raises its victims as specters.
  size: medium
  type: undead
  cr: 5
  xp: 1800
  ac: 13
  hp: 67
  hit_dice: 9d8 + 27
  speed_ft: {walk: 5, fly: 60}
  hovers: true
  scores: {str: 6, dex: 16, con: 16, int: 12, wis: 14, cha: 15}
  senses_ft: {darkvision: 60}
  resistances: [acid, bludgeoning, cold, fire, piercing, slashing]
  immunities:
    [necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone,
     restrained, unconscious]
  languages: [Common plus two other languages]
  attacks:
    - name: Life Drain
      bonus: 6
      reach_ft: 5
      hit: [{damage: 4d8 + 3, type: necrotic}, {lower_max_hp: damage}]
  actions:
    - name: Create Specter
      summary: >-
        Raise a Specter, under its command, from a Humanoid within 10 ft that died in the last
        minute. It can have seven.
      range_ft: 10
      targets: {dead: true, when: {target: {type: humanoid, died_within: 1 minute, risen: false}}}
      needs: the fresh corpse of a Humanoid
      steps: [{summon: Specter, from_corpse: true, initiative: own, most: 7}]
  traits: [Incorporeal Movement, Sunlight Sensitivity]
