Unseen Servant:
  summary: >-
    An Invisible, mindless force does simple chores: fetching, cleaning, mending, serving. Each
    Bonus Action of yours lets it move 15 ft and handle an object. It cannot attack, and it ends at
    0 Hit Points or when it goes more than 60 ft from you.
  level: 1
  school: conjuration
  classes: [Bard, Warlock, Wizard]
  components: VSM
  ritual: true
  range_ft: 60
  point: free
  duration: 1 hour
  steps:
    - summon: Unseen Servant
      bond:
        triggers:
          - {on: moved, when: {not: {source: {within_ft: 60}}}, steps: [{end: this}]}
          - {on: about_to_act, when: {not: {me: {has: Commanded}}}, steps: [{mark: turn over}]}
    - effect: Unseen Servant
      only_while: {me: {has_summoned: Unseen Servant}}
      actions:
        - name: Command Servant
          label: Command the Unseen Servant
          cost: bonus
          steps:
            - for_summoned: Unseen Servant
              each: [{effect: Commanded, until: holder_turn_end}]
