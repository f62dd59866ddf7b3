Homunculus:
  summary: A mage's tiny winged servant, whose bite can put a creature to sleep.
  size: tiny
  type: construct
  cr: 0
  xp: 10
  ac: 13
  hp: 4
  hit_dice: 1d4 + 2
  speed_ft: {walk: 20, fly: 40}
  scores: {str: 4, dex: 15, con: 14, int: 10, wis: 10, cha: 7}
  saves: {wis: 2, cha: 0}
  senses_ft: {darkvision: 60}
  immunities: [poison, charmed, poisoned]
  languages: [Common plus one other language (understood only)]
  attacks:
    - name: Bite
      bonus: 4
      reach_ft: 5
      hit:
        - {damage: 1, type: piercing}
        - save: con
          dc: 12
          on_fail:
            - {condition: poisoned, until: source_turn_end, when: {not: {failed_by: 5}}}
            - {condition: poisoned, lasts: 1 minute, when: {failed_by: 5}}
            - condition: unconscious
              when: {failed_by: 5, target: {condition: poisoned}}
              lasts: 1 minute
              only_while: {me: {condition: poisoned}}
              ends_on: damaged
  traits:
    - name: Telepathic Bond
      summary: Shares thoughts with its master anywhere on the same plane.
