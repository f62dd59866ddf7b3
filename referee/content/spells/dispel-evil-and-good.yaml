Dispel Evil and Good:
  summary: >-
    Celestials, Elementals, Fey, Fiends and Undead attack you with Disadvantage. As a Magic action
    you can give that up, either to free a creature that you touch from their charms and terrors,
    or to send one of them beside you home if it fails a Charisma save.
  level: 5
  school: abjuration
  classes: [Cleric, Paladin]
  components: VSM
  concentration: true
  duration: 1 minute
  steps:
    - effect: Dispel Evil and Good
      modifiers:
        - on: attacked
          disadvantage: true
          when: {other: &otherworldly {type: [celestial, elemental, fey, fiend, undead]}}
      actions:
        - name: Break Enchantment
          summary: End the spell to lift such creatures' charms and terrors from the target.
          kind: magic
          magical: true
          range_ft: 5
          targets: {when: {target: {condition: [charmed, frightened]}}}
          needs: a Charmed or Frightened creature
          steps:
            - end_laid_by: [celestial, elemental, fey, fiend, undead]
              giving: [charmed, frightened]
            - {end: this, to: me}
        - name: Dismissal
          summary: End the spell to send such a creature home, if it fails a Charisma save.
          kind: magic
          magical: true
          range_ft: 5
          targets: {sight: true, others: true, when: {target: *otherworldly}}
          needs: a Celestial, Elemental, Fey, Fiend or Undead
          steps: [{save: cha, on_fail: [{vanish: true}]}, {end: this, to: me}]
