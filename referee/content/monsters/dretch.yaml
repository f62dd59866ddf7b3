Dretch:
  summary: The least of demons, which can give off a sickening stink.
  size: small
  type: fiend
  tags: demon
  cr: 1/4
  xp: 50
  ac: 11
  hp: 18
  hit_dice: 4d6 + 4
  speed_ft: {walk: 20}
  scores: {str: 12, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
  senses_ft: {darkvision: 60}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  languages: [Abyssal, telepathy 60 ft. (in Abyssal only)]
  attacks:
    - name: Rend
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d6 + 1, type: slashing}]
  actions:
    - name: Fetid Cloud
      summary: >-
        Everyone within 10 ft saves or is Poisoned until its next turn ends, with no Reaction and
        only one of an action and a Bonus Action.
      per_day: 1
      area: {shape: emanation, size_ft: 10}
      steps:
        - save: con
          dc: 11
          on_fail:
            - condition: poisoned
              until: holder_turn_end
              modifiers:
                - {on: forbid, of: reaction}
                - {on: forbid, of: bonus, when: {me: {has_spent: action}}}
                - {on: forbid, of: action, when: {me: {has_spent: bonus}}}
