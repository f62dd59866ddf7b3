Animate Dead:
  summary: >-
    The corpse or bones of a Small or Medium Humanoid rise as a Zombie or a Skeleton, which obeys
    you for 24 hours. It only Dodges until you command it, as a Bonus Action from within 60 ft, and
    then keeps to its orders. Casting this again in time renews your hold on up to four of them.
  level: 3
  school: necromancy
  classes: [Cleric, Wizard]
  components: VSM
  takes: 1 minute
  range_ft: 10
  targets:
    count: 1 + 2 * upcast
    dead: true
    when:
      target: {type: humanoid, size_at_most: medium, risen: false}
      not: [{target: {size_at_most: tiny}}, {target: {under_effect_tagged: preserved}}]
  needs: the remains of a Small or Medium Humanoid, not under Gentle Repose
  choices: [Zombie, Skeleton]
  default_choice: Zombie
  unsupported: [renewing control, what it does once control ends (it leaves the game)]
  steps:
    - summon: choice
      from_corpse: true
      initiative: own
      bond:
        lasts: 24 hours
        triggers:
          - on: about_to_act
            when: {not: {me: {has: Commanded}}}
            steps: [{take_action: Dodge}, {mark: turn over}]
    - effect: Animate Dead
      to: me
      only_while: {me: {has_summoned: Animate Dead}}
      actions:
        - name: Command Undead
          label: Command the animated dead
          cost: bonus
          steps:
            - for_summoned: Animate Dead
              each:
                - effect: Commanded
                  when: {target: {within_ft: 60}, not: {target: {has: Commanded}}}
