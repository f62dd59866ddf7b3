Ensnaring Strike:
  summary: >-
    Cast as you hit with a weapon. The target makes a Strength save, with Advantage if Large or
    larger. On a failure it is Restrained, and takes 1d6 Piercing for each slot level as each of
    its turns starts. It, or a creature within reach, can end the spell with an action and an
    Athletics check against your DC.
  level: 1
  school: conjuration
  classes: [Ranger]
  components: V
  cost: bonus
  trigger:
    on: after_hit
    when: {attack: weapon}
  targets: {}
  concentration: true
  duration: 1 minute
  steps:
    - save: str
      advantage_if: {not: {target: {size_at_most: medium}}}
      on_fail:
        - condition: restrained
          escape: athletics
          tags: freeable
          triggers:
            - on: turn_start
              when: {foremost: true}
              steps: [{damage: (1 + upcast)d6, type: piercing}]
