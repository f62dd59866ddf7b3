Every Creature:
  summary: >-
    The actions that are open to all. Attack, Magic and Ready are proposed as acts of their own.
    Underwater, anyone resists Fire damage, but for that of steam.
  modifiers:
    - {on: resistance, of: fire, when: {me: {underwater: true}, not: {cause: Steam Breath}}}
  actions:
    - name: Dash
      summary: Move as far again as your Speed this turn.
      kind: dash
      steps: [{dash: true}]

    - name: Disengage
      summary: Your movement provokes no Opportunity Attack this turn.
      kind: disengage
      steps:
        - {effect: Disengaged, quiet: true, until: turn_end, modifiers: [{on: no_opportunity_attacks}]}

    - name: Dodge
      summary: >-
        Until your next turn, attackers that you see have Disadvantage, and you have Advantage on
        Dexterity saves. It ends if you are Incapacitated or your Speed is 0.
      label: Dodge
      steps:
        - effect: Dodging
          quiet: true
          until: holder_turn_start
          only_while: {me: {alert: true, can_move: true}}
          modifiers:
            - {on: attacked, disadvantage: true, when: {other: {seen: true}}}
            - {on: save, of: dex, advantage: true}

    - name: Grapple
      summary: >-
        In place of an attack, seize a creature at most one size larger with a free hand. It makes
        a Strength or Dexterity save (DC 8 + your Strength modifier + Proficiency Bonus) or is
        Grappled, and can escape against the same DC.
      label: Grapple {target}
      cost: attack
      kind: attack
      requires: {me: {free_hand: true}}
      needs: a free hand, and a target at most one size larger
      range_ft: 5
      targets: &no_giant {others: true, when: {target: {sizes_larger_at_most: 1}}}
      menu_if: &wrestler
        me: {type: [humanoid, giant, fey, fiend, celestial, undead, construct]}
        any: [{me: {own_turn: false}}, {some_enemy: {target: {within_ft: 5, status: up}}}]
      offer: {target: {status: up}, not: {target: {grappled_by: me}}}
      steps:
        - save: [str, dex]
          dc: unarmed_dc
          on_fail: [{grapple: unarmed_dc, holds: 2, tags: hand}]

    - name: Shove
      summary: >-
        In place of an attack, push a creature at most one size larger 5 ft away or knock it Prone,
        unless it makes a Strength or Dexterity save (DC 8 + your Strength modifier + Proficiency
        Bonus).
      label: Shove {target}
      cost: attack
      kind: attack
      needs: a target at most one size larger
      range_ft: 5
      targets: *no_giant
      choices: [Prone, Push]
      menu_if: *wrestler
      offer: {target: {status: up}, not: {choice: Prone, target: {condition: prone}}}
      steps:
        - {when: {choice: Prone}, save: [str, dex], dc: unarmed_dc, on_fail: [{apply: Prone}]}
        - {when: {choice: Push}, save: [str, dex], dc: unarmed_dc, on_fail: [{push_ft: 5}]}

    - name: Release
      summary: Let go of a creature that you are grappling. It takes no action.
      label: Let go of {target}
      cost: free
      needs: a creature that its user is grappling
      aim: foe
      targets: {others: true, when: {target: {grappled_by: me}}}
      menu_if: {me: {grappling: true}}
      steps: [{release: target}]

    - name: Help
      summary: >-
        Beside an enemy, give Advantage to the next attack roll that an ally makes against it before
        your next turn. Beside an ally, it is Assist. Beside one who is dying or knocked out, it is
        First Aid.
      label: Help an ally to hit {target}
      needs: an enemy to distract, an ally to assist, or someone in need of first aid
      aim: foe
      range_ft: 5
      targets: {others: true, when: {target: {status: [up, dying]}}}
      open_choice: for an ally, a skill or tool
      menu_if:
        some_enemy: {target: {within_ft: 5, status: up}}
        some_ally: {target: {alert: true}}
      offer: {target: {within_ft: 5, status: up}, not: {target: {has: [Distracted, Knocked Out]}}}
      steps:
        - apply: Distracted
          when: {not: [{target: {ally_of: me}}, &in_need {any: [
            {target: {status: dying, character: true}}, {target: {has: Knocked Out}}]}]}
        - {assist: true, when: {target: {ally_of: me}, not: *in_need}}
        - when: *in_need
          do: &first_aid
            - check: medicine
              dc: 10
              to: me
              on_success: [{stabilize: true, to: other}, {end: Knocked Out, to: other}]

    - name: Assist
      summary: >-
        The Help action for a check. An ally near enough to hear you has Advantage on its next
        check, before your next turn, with a skill or tool that you are proficient in.
      needs: an ally
      range_ft: 30
      targets: {others: true, willing: true}
      open_choice: a skill or tool
      menu_if: &outside_fights {in_a_fight: false}
      steps: [{assist: true}]

    - name: First Aid
      summary: >-
        The Help action for the fallen. A DC 10 Medicine check makes a dying creature Stable, or
        wakes one that was knocked out.
      label: Give first aid to {target}
      needs: a creature that is dying or knocked out
      range_ft: 5
      targets: {others: true, when: *in_need}
      menu_if: {some_ally: *in_need}
      steps: *first_aid

    - name: Wake
      summary: Shake a creature within 5 ft out of a sleep or a stupor, magical or not.
      label: Wake {target}
      needs: a sleeper
      range_ft: 5
      targets: {others: true, when: &asleep {target: {under_effect_tagged: sleep}}}
      menu_if: {some_ally: *asleep}
      steps: [{end: sleep}]

    - name: Free
      summary: With an Athletics check, free a creature within 5 ft of what entangles it.
      label: Try to free {target}
      needs: a creature that is entangled
      range_ft: 5
      targets: {others: true, when: &entangled {target: {under_effect_tagged: freeable}}}
      menu_if: {some_ally: *entangled}
      steps: [{free: freeable}]

    - name: Rescue
      summary: >-
        Rid yourself or a creature within 5 ft of something that an action can remove, such as a
        stirge or an infernal wound.
      label: Rescue {target}
      needs: a creature with something on it that an action can remove
      range_ft: 5
      targets: {when: {target: {open_to: rescued}}}
      menu_if: {anyone_awaits: rescued}
      steps: [{aid: rescued}]

    - name: Pull Free
      summary: Try to pull someone out of a creature within 5 ft that has engulfed it.
      label: Pull someone out of {target}
      needs: a creature that has engulfed someone
      aim: foe
      range_ft: 5
      targets: {others: true, when: {target: {open_to: pulled_at}, not: {me: {lodged_in: target}}}}
      menu_if: {anyone_awaits: pulled_at}
      steps: [{aid: pulled_at}]

    - name: Hide
      summary: >-
        Out of every enemy's view, make a DC 15 Stealth check to be Invisible until you attack, make
        a noise or are found.
      kind: hide
      steps: [{hide: true}]

    - name: Search
      summary: >-
        Make a Perception check, and find each hidden enemy whose Stealth it meets. Or use Insight
        on a mood, Medicine on an ailment, or Survival on tracks.
      label: Search for hidden enemies
      open_choice: a Wisdom skill
      menu_if: {me: {misses_someone: true}}
      steps: [{search: true}]

    - name: Influence
      summary: >-
        Urge a monster to do something. If it hesitates, a check against DC 15, or its Intelligence
        score if higher, decides, with Disadvantage if it is Hostile. A willing one needs no check,
        and no check sways an unwilling one. After a failure, the same plea must wait a day.
      range_ft: 60
      targets: {others: true}
      open_choice: a Charisma skill or Animal Handling
      menu_if: *outside_fights
      steps: [{influence: [persuasion, deception, intimidation, performance, animal handling]}]

    - name: Study
      summary: Make an Intelligence check to recall or work out something that matters.
      open_choice: an Intelligence skill
      menu_if: *outside_fights
      steps:
        - dm_rules_on: What comes to mind
          checks: [int, arcana, history, investigation, nature, religion]

    - name: Improvise
      summary: Try something that no other action covers, put in words as the choice.
      open_choice: what is tried
      menu_if: *outside_fights
      steps: [{dm_rules_on: What comes of it}]

    - name: Utilize
      summary: Use an object that takes an action, or a second object in one turn.
      kind: utilize
      open_choice: the object
      menu_if: *outside_fights
      steps: [{dm_rules_on: What the object does}]

    - name: Draw
      summary: >-
        Take an item in hand. A turn has one free handling of an item, and one more of a weapon with
        each attack of the Attack action; any other takes an action. An attack draws its own weapon.
      cost: free
      open_choice: an item
      menu_if: *outside_fights
      steps: [{handle: draw}]

    - name: Stow
      summary: Put away an item that is in hand, at the same cost as Draw.
      cost: free
      open_choice: an item
      menu_if: *outside_fights
      steps: [{handle: stow}]

    - name: Drop
      summary: Leave an item on the ground, at the same cost as Draw.
      cost: free
      open_choice: an item
      menu_if: *outside_fights
      steps: [{handle: drop}]

    - name: Pick Up
      summary: Take an item from the ground within 5 ft, at the same cost as Draw.
      label: Pick up what lies here
      cost: free
      open_choice: an item
      menu_if: {me: {item_in_reach: true}}
      steps: [{handle: pick up}]

    - name: Don Shield
      summary: Strap a shield onto a free arm.
      label: Put on the shield
      kind: utilize
      menu_if: {me: {has_stowed: shield}}
      steps: [{strap_shield: true}]

    - name: Doff Shield
      summary: Unstrap a shield and put it away.
      label: Take off the shield
      kind: utilize
      menu_if: {me: {shield: true, has_stowed: two-handed}}
      steps: [{strap_shield: false}]

    - name: Drop Prone
      summary: Fall Prone for no action and no movement, unless your Speed is 0.
      cost: free
      requires: {me: {can_move: true}, not: {me: {condition: prone}}}
      needs: a creature that is on its feet, with a Speed above 0
      steps: [{apply: Prone}]

    - name: Dismiss
      summary: End a spell of your own before its time is up. It takes no action.
      cost: free
      requires: {me: {alert: true}}
      needs: a caster that is not Incapacitated
      open_choice: a spell
      menu_if: *outside_fights
      steps: [{dismiss: true}]

    - name: Flee
      summary: >-
        Leave the fight for good with 5 ft of movement, from the edge of the map or from where no
        enemy sees you. It provokes Opportunity Attacks as any move does.
      cost: free
      requires: &fighting {in_a_fight: true}
      needs: a fight
      steps: [{flee: true}]

    - name: Surrender
      summary: Throw down what you hold and give up. You stay where you are, and act no more.
      cost: free
      requires: *fighting
      needs: a fight
      steps: [{surrender: true}]
