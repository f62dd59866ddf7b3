Every Creature:
  actions:
    - name: Dash
      summary: Move as far again as your Speed this turn.
      kind: dash
      steps: [{dash: true}]

    - name: Disengage
      summary: Your movement provokes no Opportunity Attack this turn.
      kind: disengage
      steps: [{effect: Disengaged, until: turn_end, modifiers: [{on: no_opportunity_attacks}]}]

    - name: Dodge
      summary: Until your next turn, attackers that you see have Disadvantage, and you have Advantage on Dexterity saves. It ends if you are Incapacitated or your Speed is 0.
      label: Dodge
      steps:
        - effect: Dodging
          until: holder_turn_start
          only_while: {me: {alert: true, can_move: true}}
          modifiers:
            - {on: attacked, disadvantage: true, when: {other: {seen: true}}}
            - {on: save, of: dex, advantage: true}

    - name: Hide
      summary: Out of every enemy's view, make a DC 15 Stealth check to be Invisible until you attack, make a noise or are found.
      kind: hide
      steps: [{hide: true}]

    - name: Search
      summary: Make a Perception check, and find each hidden enemy whose Stealth it meets.
      label: Search for hidden enemies
      offer: {me: {misses_someone: true}}
      steps: [{search: true}]

    - name: Release
      summary: Let go of a creature that you are grappling. It takes no action.
      label: Let go of {target}
      cost: free
      requires: {me: {grappling: true}}
      needs: a creature that its user is grappling
      aim: foe
      targets: {others: true, when: {target: {grappled_by: me}}}
      steps: [{release: target}]
