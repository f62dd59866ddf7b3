Sahuagin Warrior:
  summary: A shark-like raider that is maddened by the scent of blood.
  size: medium
  type: fiend
  cr: 1/2
  xp: 100
  ac: 12
  hp: 22
  hit_dice: 4d8 + 4
  speed_ft: {walk: 30, swim: 40}
  scores: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
  skills: {perception: 5}
  senses_ft: {darkvision: 120}
  resistances: [acid, cold]
  languages: [Sahuagin]
  multiattack: [[Claw, Claw]]
  attacks:
    - name: Claw
      bonus: 3
      reach_ft: 5
      hit: [{damage: 1d6 + 1, type: slashing}]
  actions:
    - name: Aquatic Charge
      summary: Swim up to its Swim Speed at an enemy in sight.
      cost: bonus
      label: "Swim toward {target}"
      requires: {me: {underwater: true}}
      needs: its user to be in water
      aim: foe
      targets: {others: true, sight: true, when: {not: {target: {ally_of: me}}}}
      offer: {not: {target: {within_ft: 5}}}
      steps: [{rush: toward, by: swim}]
  traits:
    - name: Blood Frenzy
      summary: Attacks the wounded with Advantage.
      modifiers: [{on: attack, advantage: true, when: {other: {hurt: true}}}]
    - name: Limited Amphibiousness
      summary: Breathes water, and air for 4 hours at a stretch.
    - name: Shark Telepathy
      summary: Commands sharks within 120 ft by thought.
