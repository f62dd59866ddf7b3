Troll:
  summary: A ravenous giant that heals from anything but acid and fire.
  size: large
  type: giant
  cr: 5
  xp: 1800
  ac: 15
  hp: 94
  hit_dice: 9d10 + 45
  speed_ft: {walk: 30}
  scores: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
  skills: {perception: 5}
  senses_ft: {darkvision: 60}
  languages: [Giant]
  multiattack: [[Rend, Rend, Rend]]
  attacks:
    - name: Rend
      bonus: 7
      reach_ft: 10
      hit: [{damage: 2d6 + 4, type: slashing}]
  actions:
    - name: Loathsome Limbs
      summary: >-
        If it is Bloodied after a turn in which it took 15 Slashing damage, a limb comes off and
        fights as a Troll Limb. Each costs it a level of Exhaustion until it is next healed.
      per_day: 4
      cost: free
      order: always
      trigger:
        on: [turn_end, sees_turn_end]
        when: {me: {bloodied: true, took_this_turn: {slashing: 15}}}
      steps:
        - {spawn: Troll Limb}
        - {exhaustion: 1}
        - effect: Missing Limb
          stacks: true
          triggers: [{on: healed, steps: [{exhaustion: -1}, {end: this}]}]
    - name: Charge
      summary: Move half its Speed at an enemy in sight.
      cost: bonus
      label: "Charge toward {target}"
      aim: foe
      targets: {others: true, sight: true, when: {not: {target: {ally_of: me}}}}
      offer: {not: {target: {within_ft: 5}}}
      steps: [{rush: toward, half: true}]
  traits:
    - name: Regeneration
      summary: >-
        Regains 15 Hit Points as its turn starts, unless it has taken Acid or Fire damage since
        its last. It dies only by starting a turn at 0 Hit Points with no such healing.
      modifiers: [{on: lingers}]
      triggers:
        - {on: damaged, when: {damage_type: [acid, fire]}, steps: [{apply: Seared}]}
        - on: turn_start
          steps:
            - {heal: 15, when: {me: {hurt: true}, not: {me: {has: Seared}}}}
            - {kill: true, when: {me: {hp_at_most: 0}}}
