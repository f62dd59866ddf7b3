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
      when: {at_least: [damage, 1], critical: false, not: {damage_type: radiant}}
      steps: [{save: con, dc: 5 + damage, on_success: [{stay_at_hp: 1}]}]

Flyby:
  summary: Provokes no Opportunity Attack in flight. It is taken to fly unless it is Prone.
  modifiers: [{on: no_opportunity_attacks, when: {me: {airborne: true}}}]

Agile:
  summary: Its movement provokes no Opportunity Attack.
  modifiers: [{on: no_opportunity_attacks}]

Devil's Sight:
  summary: Magical darkness does not hinder its Darkvision.
  modifiers: [{on: sees_in_darkness, at_least: 120}]

Sunlight Sensitivity:
  summary: Sunlight gives it Disadvantage on attacks and ability checks.
  modifiers: [{on: [attack, check], disadvantage: true, when: {me: {in_sunlight: true}}}]

Swarm:
  summary: >-
    Shares a space with any creature and slips through Tiny gaps. It is never healed, and gains no
    Temporary Hit Points.
  modifiers: [{on: [enters_space, yields_space, no_temp_hp]}, {on: healing_taken, at_most: 0}]

Abduct:
  summary: Drags those that it grapples at its full pace.
  modifiers: [{on: drags_freely}]

Lightning Absorption:
  summary: Lightning heals it by as much as the damage that was dealt.
  triggers:
    - {on: damage_incoming, when: {damage_type: lightning}, steps: [{heal: lightning_damage}]}

Incorporeal Movement:
  summary: >-
    Drifts through creatures and walls, which are Difficult Terrain to it. Ending its turn inside
    an object costs it 1d10 Force damage.
  modifiers: [{on: [passes_through, passes_walls]}]
  unsupported: ["Incorporeal Movement: stopping inside a wall"]

Earth Glide:
  summary: Burrows through natural earth and stone, and leaves no trace. Walls count as such.
  modifiers: [{on: passes_walls, of: burrow}]
  unsupported: ["Earth Glide: stopping inside a wall"]

Web Walker:
  summary: No web holds or slows it, and it feels where anything else touches the web that it is on.

Leap:
  summary: As a Bonus Action, it jumps as far as 30 ft for 10 ft of movement.
  actions:
    - name: Leap
      summary: Jump as far as 30 ft for 10 ft of movement.
      label: Leap and land
      cost: bonus
      requires: {not: {me: {condition: prone}}}
      needs: its user to be standing
      range_ft: 30
      point: empty
      steps: [{leap_for_ft: 10}]

Split:
  summary: Divides in two when it is cut, shocked or first Bloodied.
  actions:
    - name: Split
      summary: >-
        If Medium or Large and with at least 10 Hit Points, become two, each a size smaller and with
        half of those Hit Points.
      cost: reaction
      order: always
      trigger:
        on: subjected
        when:
          any: [{subjected_to: [lightning, slashing]}, {me: {bloodied: true, was_bloodied: false}}]
      requires: {at_least: [hp, 10], not: {me: {size_at_most: small}}}
      needs: 10 Hit Points, and a size of Medium or Large
      steps: [{split: true}]
