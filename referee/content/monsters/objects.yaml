# What a monster binds its prey with. Each joins a fight so that it can be attacked and broken.
Web:
  <<: &object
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
      - {on: immunity, of: [blinded, charmed, deafened, exhaustion, frightened, grappled]}
      - {on: immunity, of: [paralyzed, petrified, poisoned, prone, restrained, stunned]}
      - {on: immunity, of: unconscious}
  summary: A giant spider's web, which Restrains its victim until it is destroyed.
  ac: 10
  hp: 5
  vulnerabilities: fire
  immunities: [poison, psychic]

Web Strand:
  <<: *object
  summary: An ettercap's line of web, which Restrains its victim until it is destroyed.
  ac: 10
  hp: 5
  vulnerabilities: fire
  immunities: [bludgeoning, poison, psychic]

Tentacle:
  <<: *object
  summary: A roper's tentacle, which holds its victim until it is destroyed or escaped.
  ac: 20
  hp: 10
  immunities: [poison, psychic]
