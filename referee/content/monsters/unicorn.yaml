Unicorn:
  summary: A celestial forest guardian that heals, shields and acts between others' turns.
  size: large
  type: celestial
  cr: 5
  xp: 1800
  ac: 12
  hp: 97
  hit_dice: 13d10 + 26
  initiative: 8
  speed_ft: {walk: 50}
  scores: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
  senses_ft: {darkvision: 60}
  immunities: [poison, charmed, paralyzed, poisoned]
  languages: [Celestial, Elvish, Sylvan, telepathy 120 ft.]
  spell_ability: cha
  spell_dc: 14
  multiattack: [[Hooves, Radiant Horn]]
  attacks:
    - name: Hooves
      bonus: 7
      reach_ft: 5
      hit: [{damage: 2d6 + 4, type: bludgeoning}]
    - name: Radiant Horn
      bonus: 7
      reach_ft: 5
      hit: [{damage: 1d10 + 4, type: radiant}]
  triggers: [{on: turn_start, steps: [{regain: Legendary Actions, uses: 3}]}]
  actions:
    - name: Legendary Resistance
      summary: Turn a failed save into a success.
      per_day: 3
      cost: free
      trigger: {on: test_failing, when: {roll: save}}
      steps: [{succeed_instead: true}]
    - name: Charging Horn
      summary: >-
        After another's turn, move half its Speed, provoking nothing, and attack with its horn.
      cost: legendary
      trigger: {on: sees_turn_end}
      uses: Legendary Actions
      range_ft: speed // 2 + 5
      targets: {others: true}
      steps: [{do: [{rush: toward, half: true, provokes: false}, {strike: Radiant Horn}]}]
    - name: Shimmering Shield
      summary: >-
        After another's turn, and once between its own, give itself or a creature within 60 ft 3d6
        Temporary Hit Points, and +2 AC until the unicorn's next turn ends.
      cost: legendary
      trigger: {on: sees_turn_end}
      requires: {not: {me: {has: Shield Spent}}}
      needs: the unicorn to have had a turn since it was last used
      uses: Legendary Actions
      range_ft: 60
      targets: {sight: true}
      steps:
        - {temp_hp: 3d6}
        - {effect: Shimmering Shield, until: source_turn_end, modifiers: [{on: ac, add: 2}]}
        - {effect: Shield Spent, to: me, until: holder_turn_start}
  resources: {Unicorn's Blessing: {uses: 3}, Legendary Actions: {uses: 3}}
  spells:
    - {spell: Detect Evil and Good, components: none}
    - {spell: Druidcraft, components: none}
    - {spell: Calm Emotions, per_day: 1, components: none}
    - {spell: Dispel Evil and Good, per_day: 1, components: none}
    - {spell: Entangle, per_day: 1, components: none}
    - {spell: Pass without Trace, per_day: 1, components: none}
    - {spell: Word of Recall, per_day: 1, components: none}
    - {spell: Cure Wounds, cost: bonus, uses: Unicorn's Blessing, others_only: true}
    - {spell: Lesser Restoration, cost: bonus, uses: Unicorn's Blessing, others_only: true}
  traits: [Magic Resistance]
