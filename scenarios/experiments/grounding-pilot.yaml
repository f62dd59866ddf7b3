# The half of `grounding` that two cores can play. Raise the version whenever this file changes.
name: grounding-pilot
title: "A pilot: does showing agents the referee's state help?"
version: 1
scenarios: [endless]
replicates: 6
max_steps: 40
model: local:360m
choice: open
probes: 10
switches: {reminder: on, challenges: off, suggestions: off, window_lines: 40}
conditions:
  window-shown: {memory: window}
  window-hidden: {memory: window, switches: {state: off}}
  scripted: {model: scripted}
  random: {model: random}
