Berserker:
  summary: An axe fighter who grows more dangerous once badly hurt.
  size: medium
  type: humanoid
  cr: 2
  xp: 450
  ac: 13
  hp: 67
  hit_dice: 9d8 + 27
  speed_ft: {walk: 30}
  scores: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9}
  languages: [Common]
  gear: [Greataxe, Hide Armor]
  attacks:
    - name: Greataxe
      bonus: 5
      reach_ft: 5
      hit: [{damage: 1d12 + 3, type: slashing}]
  traits:
    - name: Bloodied Frenzy
      summary: Once Bloodied, it attacks and saves with Advantage.
      modifiers: [{on: [attack, save], advantage: true, when: {me: {bloodied: true}}}]
