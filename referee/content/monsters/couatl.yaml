Couatl:
  summary: A winged celestial serpent that guards, heals and coils around its foes.
  size: medium
  type: celestial
  cr: 4
  xp: 1100
  ac: 19
  hp: 60
  hit_dice: 8d8 + 24
  speed_ft: {walk: 30, fly: 90}
  scores: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
  saves: {con: 5, wis: 7}
  senses_ft: {truesight: 120}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [psychic, radiant]
  languages: [All, telepathy 120 ft.]
  spell_ability: wis
  spell_dc: 15
  attacks:
    - name: Bite
      bonus: 7
      reach_ft: 5
      hit: [{damage: 1d12 + 5, type: piercing}, {condition: poisoned, until: source_turn_end}]
  actions:
    - name: Constrict
      summary: >-
        One Medium or smaller creature within 5 ft saves against 1d6 + 5 Bludgeoning damage and
        being Grappled and Restrained.
      range_ft: 5
      needs: a Medium or smaller creature
      targets: {others: true, sight: true, when: {target: {size_at_most: medium}}}
      steps:
        - save: str
          dc: 15
          on_fail: [{damage: 1d6 + 5, type: bludgeoning}, {grapple: 13, condition: restrained}]
  resources: {Divine Aid: {uses: 2}}
  spells:
    - {spell: Detect Evil and Good, components: none}
    - {spell: Detect Magic, components: none}
    - {spell: Detect Thoughts, components: none}
    - {spell: Create Food and Water, per_day: 1, components: none}
    - {spell: Dream, per_day: 1, components: none}
    - {spell: Greater Restoration, per_day: 1, components: none}
    - {spell: Scrying, per_day: 1, components: none}
    - {spell: Sleep, per_day: 1, components: none}
    - {spell: Bless, cost: bonus, uses: Divine Aid, components: none}
    - {spell: Lesser Restoration, cost: bonus, uses: Divine Aid, components: none}
    - {spell: Sanctuary, cost: bonus, uses: Divine Aid, components: none}
  traits:
    - name: Shielded Mind
      summary: Nothing reads its thoughts, and telepathy reaches it only by its leave.
  unsupported: [casting Shapechange]
