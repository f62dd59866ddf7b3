Cockatrice:
  summary: A bad-tempered fowl whose peck can turn a creature to stone for a day.
  size: small
  type: monstrosity
  cr: 1/2
  xp: 100
  ac: 11
  hp: 22
  hit_dice: 5d6 + 5
  speed_ft: {walk: 20, fly: 40}
  scores: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
  senses_ft: {darkvision: 60}
  immunities: [petrified]
  attacks:
    - name: Petrifying Bite
      bonus: 3
      reach_ft: 5
      hit:
        - {damage: 1d4 + 1, type: piercing}
        - save: con
          dc: 11
          against: petrified
          on_fail:
            - effect: Turning to Stone
              condition: restrained
              until: holder_turn_end
              triggers:
                - on: turn_end
                  when: {last_turn: true}
                  steps:
                    - save_again: []
                      on_fail: [{effect: Petrified, condition: petrified, lasts: 24 hours}]
