Human: {summary: Adaptable., size: medium, speed_ft: 30, features: {}}
Elf: {summary: Fey., size: medium, speed_ft: 30, senses_ft: {darkvision: 60}, features: {}}
Halfling:
  summary: Lucky.
  size: small
  speed_ft: 30
  features: {1: [{name: Luck, modifiers: [{on: reroll_ones}]}]}
