Thaumaturgy:
  summary: >-
    One small marvel. For a minute your eyes change, flames flicker or change colour, the ground
    trembles, or your voice booms and gives Advantage on Intimidation. Or an unlocked door or
    window flies open or shut, or a sound rings out. Three lasting marvels can run at once.
  level: 0
  school: transmutation
  classes: [Cleric]
  components: V
  resolution: adjudicated
  range_ft: 30
  point: any
  choices: [booming voice, another marvel]
  default_choice: another marvel
  duration: 1 minute
  steps:
    - effect: Thaumaturgy
      when: {choice: booming voice}
      modifiers: [{on: check, of: intimidation, advantage: true}]
    - {effect: Thaumaturgy, when: {choice: another marvel}}
