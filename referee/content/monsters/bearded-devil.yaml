Bearded Devil:
  summary: A foot soldier of the Hells whose glaive leaves wounds that keep bleeding.
  size: medium
  type: fiend
  tags: devil
  cr: 3
  xp: 700
  ac: 13
  hp: 58
  hit_dice: 9d8 + 18
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 14}
  saves: {str: 5, con: 4, cha: 4}
  senses_ft: {darkvision: 120}
  resistances: [cold]
  immunities: [fire, poison, frightened, poisoned]
  languages: [Infernal, telepathy 120 ft.]
  multiattack: [[Beard, Infernal Glaive]]
  attacks:
    - name: Beard
      bonus: 5
      reach_ft: 5
      hit:
        - {damage: 1d8 + 3, type: piercing}
        - condition: poisoned
          until: source_turn_start
          modifiers: [{on: healing_taken, at_most: 0}]
    - name: Infernal Glaive
      bonus: 5
      reach_ft: 10
      hit:
        - {damage: 1d10 + 3, type: slashing}
        - save: con
          dc: 12
          when: {not: {target: {has: Infernal Wound}}}
          on_fail:
            - effect: Infernal Wound
              summary: >-
                Loses 1d10 Hit Points as each turn starts, until a spell heals it or a Rescue
                stanches it with a DC 12 Medicine check.
              lasts: 1 minute
              triggers:
                - {on: turn_start, steps: [{lose_hp: 1d10}]}
                - {on: healed, when: {spell: any}, steps: [{end: this}]}
                - on: rescued
                  steps: [{check: medicine, dc: 12, to: other, on_success: [{end: this}]}]
  traits: [Devil's Sight, Magic Resistance]
