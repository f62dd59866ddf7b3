Vampire Familiar:
  summary: A vampire's living servant, whose dagger leaves victims paralysed and not dead.
  size: medium
  type: humanoid
  cr: 3
  xp: 700
  ac: 15
  hp: 65
  hit_dice: 10d8 + 20
  initiative: 5
  speed_ft: {walk: 30, climb: 30}
  scores: {str: 17, dex: 16, con: 15, int: 10, wis: 10, cha: 14}
  saves: {dex: 5, wis: 2}
  skills: {perception: 4, persuasion: 4, stealth: 7}
  senses_ft: {darkvision: 60}
  resistances: [necrotic]
  immunities: [charmed]
  languages: [Common plus one other language]
  gear: [Daggers (10)]
  multiattack: [[Umbral Dagger, Umbral Dagger]]
  attacks:
    - name: Umbral Dagger
      bonus: 5
      reach_ft: 5
      range_ft: [20, 60]
      hit: [{damage: 1d4 + 3, type: piercing}, {damage: 3d4, type: necrotic}]
  traits:
    - name: Vampiric Connection
      summary: >-
        Its master can speak in its mind and use its senses anywhere on the same plane, and alone
        can charm it.
    - name: Umbral Venom
      summary: >-
        A creature that its dagger brings to 0 Hit Points is Stable, and for an hour Poisoned and
        so Paralyzed.
      triggers:
        - on: felled
          when: {cause: Umbral Dagger}
          steps:
            - {stabilize: true, to: other}
            - condition: [poisoned, paralyzed]
              lasts: 1 hour
              to: other
              when: {not: {target: {immune_to: poisoned}}}
    - Deathless Agility
