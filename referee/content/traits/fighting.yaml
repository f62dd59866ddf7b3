Pack Tactics:
  summary: Has Advantage on attacks against a creature that an alert ally of its own stands beside.
  modifiers: [{on: attack, advantage: true, when: {other: {beside_my_ally: true}}}]

Magic Resistance:
  summary: Saves with Advantage against anything magical.
  modifiers: [{on: save, advantage: true, when: {magical: true}}]

Nimble Escape:
  summary: Disengages or Hides as a Bonus Action.
  modifiers: [{on: bonus_action, of: [Disengage, Hide]}]

Deathless Agility:
  summary: Dashes or Disengages as a Bonus Action.
  modifiers: [{on: bonus_action, of: [Dash, Disengage]}]

Undead Fortitude:
  summary: >-
    A blow that would destroy it leaves it at 1 Hit Point if it makes a Constitution save of DC 5
    plus the damage. Radiant damage and Critical Hits allow no save.
  triggers:
    - on: dropping
      when: {critical: false, not: {damage_type: radiant}}
      steps: [{save: con, dc: 5 + damage, on_success: [{stay_at_hp: 1}]}]

Flyby:
  summary: Provokes no Opportunity Attack in flight. It is taken to fly unless it is Prone.
  modifiers: [{on: no_opportunity_attacks, when: {not: {me: {condition: prone}}}}]

Agile:
  summary: Its movement provokes no Opportunity Attack.
  modifiers: [{on: no_opportunity_attacks}]

Devil's Sight:
  summary: Magical darkness does not hinder its Darkvision.
  modifiers: [{on: sees_in_darkness, at_least: 120}]
