Seahorse:
  summary: A tiny fish with no way to fight.
  size: tiny
  type: beast
  cr: 0
  xp: 0
  ac: 12
  hp: 1
  hit_dice: 1d4 - 1
  speed_ft: {walk: 5, swim: 20}
  scores: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
  skills: {perception: 2, stealth: 5}
  actions:
    - name: Bubble Dash
      summary: In water, swim its Swim Speed more, provoking nothing.
      requires: {me: {underwater: true}}
      needs: its user to be in water
      steps: [{safe_movement_ft: 20}]
  traits: [Water Breathing]
