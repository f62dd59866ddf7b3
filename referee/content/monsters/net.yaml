Net:
  size: tiny
  type: construct
  tags: object
  cr: 0
  xp: 0
  speed_ft: {walk: 0}
  scores: {str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1}
  conditions: incapacitated
  modifiers:
    - {on: [takes_no_room, out_of_the_fight]}
    - {on: save, result: failure}
    - {on: immunity, of: [blinded, charmed, deafened, exhaustion, frightened, grappled, paralyzed]}
    - {on: immunity, of: [petrified, poisoned, prone, restrained, stunned, unconscious]}
  summary: A net, which Restrains whoever is caught in it until it is destroyed.
  ac: 10
  hp: 5
  immunities: [bludgeoning, poison, psychic]
