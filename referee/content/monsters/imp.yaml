Imp:
  summary: A tiny devil that spies unseen or in animal shape, and has a venomous sting.
  size: tiny
  type: fiend
  tags: devil
  cr: 1
  xp: 200
  ac: 13
  hp: 21
  hit_dice: 6d4 + 6
  speed_ft: {walk: 20, fly: 40}
  scores: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
  skills: {deception: 4, insight: 3, stealth: 5}
  senses_ft: {darkvision: 120}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  languages: [Common, Infernal]
  spell_ability: cha
  attacks:
    - name: Sting
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d6 + 3, type: piercing}, {damage: 2d6, type: poison}]
  actions:
    - name: Shape-Shift
      summary: Look and move like a rat, a raven or a spider, or be itself again.
      choices: [rat, raven, spider, true form]
      steps:
        - shape_shift:
            rat: {speed_ft: {walk: 20}}
            raven: {speed_ft: {walk: 20, fly: 60}}
            spider: {speed_ft: {walk: 20, climb: 20}}
  spells: [{spell: Invisibility, self_only: true, components: none}]
  traits: [Devil's Sight, Magic Resistance]
