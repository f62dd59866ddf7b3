Vampiric Touch:
  summary: >-
    A melee spell attack that heals you by half the Necrotic damage that it deals. While the spell
    lasts you can make it again as a Magic action.
  level: 3
  school: necromancy
  classes: [Sorcerer, Warlock, Wizard]
  range_ft: 5
  targets: {others: true}
  concentration: true
  duration: 1 minute
  steps:
    - effect: Vampiric Touch
      to: me
      actions:
        - name: Vampiric Touch Attack
          label: Attack {target} with the Vampiric Touch
          kind: magic
          range_ft: 5
          targets: {others: true}
          steps:
            - &touch
              attack: melee
              on_hit:
                - {damage: (3 + upcast)d6, type: necrotic}
                - {heal: necrotic_damage // 2, to: me}
    - *touch
