Shadow:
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
      hit: [{damage: 1d6 + 2, type: necrotic}]
  traits: [Amorphous]
  unsupported: [Sunlight Weakness, "Draining Swipe: what follows its damage", Shadow Stealth]
