Guidance:
  summary: A willing creature adds 1d4 to every check with the skill that you choose.
  level: 0
  school: divination
  classes: [Cleric, Druid]
  range_ft: 5
  targets: {willing: true}
  choices: [
    athletics, acrobatics, stealth, perception, medicine, animal handling, arcana, deception,
    history, insight, intimidation, investigation, nature, performance, persuasion, religion,
    sleight of hand, survival,
  ]
  concentration: true
  duration: 1 minute
  steps:
    - effect: Guidance
      modifiers: [{on: check, of: choice, add: 1d4}]
