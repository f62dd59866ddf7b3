Dryad:
  summary: A tree spirit that charms intruders and lashes them with vines.
  size: medium
  type: fey
  cr: 1
  xp: 200
  ac: 16
  hp: 22
  hit_dice: 5d8
  speed_ft: {walk: 30}
  scores: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
  skills: {perception: 4, stealth: 5}
  senses_ft: {darkvision: 60}
  languages: [Elvish, Sylvan]
  spell_ability: cha
  spell_dc: 14
  multiattack: [[[Vine Lash, Thorn Burst], Charm Monster]]
  attacks:
    - name: Vine Lash
      bonus: 6
      reach_ft: 10
      hit: [{damage: 1d8 + 4, type: slashing}]
    - name: Thorn Burst
      bonus: 6
      range_ft: 60
      hit: [{damage: 1d6 + 4, type: piercing}]
  spells:
    - {spell: Animal Friendship, components: no_material}
    - {spell: Charm Monster, components: no_material}
    - {spell: Druidcraft, components: no_material}
    - {spell: Entangle, per_day: 1, components: no_material}
    - {spell: Pass without Trace, per_day: 1, components: no_material}
  traits:
    - Magic Resistance
    - name: Speak with Beasts and Plants
      summary: Can talk with any Beast or Plant.
    - name: Lasting Charm
      summary: Its Charm Monster lasts a day, or until it casts that spell again.
      modifiers: [{on: duration, at_least: 86400, when: {cause: Charm Monster}}]
      triggers: [{on: casting, when: {cause: Charm Monster}, steps: [{end_made: Charm Monster}]}]
    - name: Tree Stride
      summary: >-
        As a Bonus Action, it steps from beside one Large tree to beside another within 60 ft.
      unsupported: ["Tree Stride: the map has no trees"]
