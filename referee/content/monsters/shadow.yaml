Shadow:
  summary: An undead patch of darkness whose touch drains Strength.
  size: medium
  type: undead
  cr: 1/2
  xp: 100
  ac: 12
  hp: 27
  hit_dice: 5d8 + 5
  speed_ft: {walk: 40}
  scores: {str: 6, dex: 14, con: 13, int: 6, wis: 10, cha: 8}
  skills: {stealth: 6}
  senses_ft: {darkvision: 60}
  resistances: [acid, cold, fire, lightning, thunder]
  vulnerabilities: [radiant]
  immunities:
    [necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone,
     restrained, unconscious]
  attacks:
    - name: Draining Swipe
      bonus: 4
      reach_ft: 5
      hit: [{damage: 1d6 + 2, type: necrotic}, {drain_score: str, by: 1d4}]
  traits:
    - Amorphous
    - name: Sunlight Weakness
      summary: Sunlight gives it Disadvantage on every D20 Test.
      modifiers: [{on: [attack, save, check], disadvantage: true, when: {me: {in_sunlight: true}}}]
    - name: Shadow Spawn
      summary: A Humanoid that its swipe kills yields a new Shadow, 1d4 hours later.
    - name: Shadow Stealth
      summary: Out of Bright Light, it Hides as a Bonus Action.
      modifiers: [{on: bonus_action, of: Hide, when: {me: {in_light: [dim, dark]}}}]
