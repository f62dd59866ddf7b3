Lion:
  summary: A great cat that hunts with its pride and cows foes with a roar.
  size: large
  type: beast
  cr: 1
  xp: 200
  ac: 12
  hp: 22
  hit_dice: 4d10
  speed_ft: {walk: 50}
  scores: {str: 17, dex: 15, con: 11, int: 3, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 4}
  senses_ft: {darkvision: 60}
  multiattack: [[Rend, [Rend, Roar]]]
  attacks:
    - name: Rend
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d8 + 3, type: slashing}]
  actions:
    - name: Roar
      summary: >-
        One creature within 15 ft saves against being Frightened until the user's next turn
        starts.
      range_ft: 15
      targets: {others: true}
      steps: [{save: wis, dc: 11, on_fail: [{condition: frightened, until: source_turn_start}]}]
  traits: [Pack Tactics, Running Leap]
