Rogue:
  summary: A sneak who strikes where it hurts.
  hit_die: 8
  proficiencies: [dex, int, simple, shortsword, light]
  choices: []
  priorities: [dex, con, int, wis, cha, str]
  background: Criminal
  equipment: {}
  subclasses: {}
  features:
    1:
      - name: Sneak Attack
        triggers:
          - on: hit
            once_per_turn: true
            when:
              any: [{weapon_property: finesse}, {attack: ranged weapon}]
              disadvantage: false
              not: {advantage: false, other: {beside_my_ally: false}}
            steps: [{damage: ((level + 1) // 2)d6, to: other}]
    2:
      - name: Cunning Action
        modifiers: [{on: bonus_action, of: [Dash, Disengage, Hide]}]
