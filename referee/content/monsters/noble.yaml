Noble:
  summary: A person of rank who has had fencing lessons.
  size: medium
  type: humanoid
  cr: 1/8
  xp: 25
  ac: 15
  hp: 9
  hit_dice: 2d8
  speed_ft: {walk: 30}
  scores: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16}
  skills: {deception: 5, insight: 4, persuasion: 5}
  languages: [Common plus two other languages]
  gear: [Breastplate, Rapier]
  attacks:
    - name: Rapier
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d8 + 1, type: piercing}]
  actions:
    - name: Parry
      summary: Add 2 to AC against a melee attack that would hit.
      cost: reaction
      trigger: {on: about_to_be_hit, when: {attack: melee}}
      steps:
        - effect: Parrying
          until: turn_end
          ends_on: [missed, was_hit]
          modifiers: [{on: ac, add: 2}]
