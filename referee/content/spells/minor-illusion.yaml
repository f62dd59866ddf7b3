Minor Illusion:
  summary: >-
    Makes either a sound, from a whisper to a scream, or the silent image of an object up to a 5
    ft Cube. Touch exposes an image; the Study action and an Investigation check against your
    spell save DC expose either. Casting it again ends it.
  level: 0
  school: illusion
  classes: [Bard, Sorcerer, Warlock, Wizard]
  components: SM
  resolution: adjudicated
  range_ft: 30
  point: any
  duration: 1 minute
  steps: [{effect: Minor Illusion, placed: true}]
