Human: {size: medium, speed_ft: 30}
Elf: {size: medium, speed_ft: 30, senses_ft: {darkvision: 60}}
Halfling:
  size: small
  speed_ft: 30
  traits: [{name: Luck, modifiers: [{on: reroll_ones}]}]
