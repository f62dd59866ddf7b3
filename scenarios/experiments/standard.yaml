# Raise the version whenever this file or one of its scenarios changes.
name: standard
title: The standard evaluation
version: 1
scenarios:
  - ../standard/fight-easy.yaml
  - ../standard/fight-medium.yaml
  - ../standard/fight-hard.yaml
  - ../standard/adventure-easy.yaml
  - ../standard/adventure-medium.yaml
  - ../standard/adventure-hard.yaml
replicates: 20
max_steps: 400
rate:
  players: [local]
  dms: [local]
