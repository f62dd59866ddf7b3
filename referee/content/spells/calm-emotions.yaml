Calm Emotions:
  summary: >-
    Humanoids in the Sphere make a Charisma save, which your allies choose to fail. Those allies
    cannot be Charmed or Frightened, and any such condition that they have is held off. An enemy
    that fails turns Indifferent to your side and will not harm it, until it takes damage or sees an
    ally of its own take any.
  level: 2
  school: enchantment
  classes: [Bard, Cleric]
  range_ft: 60
  area: {shape: sphere, size_ft: 20}
  targets: {when: {target: {type: humanoid}}}
  concentration: true
  duration: 1 minute
  unsupported: [giving an enemy the Immunity or an ally the indifference]
  steps:
    - effect: Calm Emotions
      when: {target: {ally_of: source}}
      modifiers: [{on: immunity, of: [charmed, frightened]}]
      triggers: [{on: [effect_starts, effect_ends], steps: [{suppress: [charmed, frightened]}]}]
    - save: cha
      when: {not: {target: {ally_of: source}}}
      on_fail:
        - effect: Calm Emotions
          ends_on: damaged
          modifiers: [{on: cannot_harm, when: {other: {ally_of: source}}}]
          triggers:
            - on: sees_damage_incoming
              when: {other: {ally_of: me, seen: true}}
              steps: [{end: this}]
