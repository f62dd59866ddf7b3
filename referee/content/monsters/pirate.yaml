Pirate:
  summary: A sea robber with quick daggers and a disarming swagger.
  size: medium
  type: humanoid
  cr: 1
  xp: 200
  ac: 14
  hp: 33
  hit_dice: 6d8 + 6
  initiative: 5
  speed_ft: {walk: 30}
  scores: {str: 10, dex: 16, con: 12, int: 8, wis: 12, cha: 14}
  saves: {dex: 5, cha: 4}
  languages: [Common plus one other language]
  gear: [Daggers (6), Leather Armor]
  multiattack: [[Dagger, [Dagger, Enthralling Panache]]]
  attacks:
    - name: Dagger
      bonus: 5
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 1d4 + 3, type: piercing}]
  actions:
    - name: Enthralling Panache
      summary: >-
        One creature within 30 ft saves against being Charmed until the user's next turn starts.
      range_ft: 30
      targets: {others: true, sight: true}
      steps: [{save: wis, dc: 12, on_fail: [{condition: charmed, until: source_turn_start}]}]
