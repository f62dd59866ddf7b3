Lesser Restoration:
  summary: A touch cures a creature of being Blinded, Deafened, Paralyzed or Poisoned; you pick one.
  level: 2
  school: abjuration
  classes: [Bard, Cleric, Druid, Paladin, Ranger]
  cost: bonus
  range_ft: 5
  targets: {}
  choices: [paralyzed, poisoned, blinded, deafened]
  offer:
    any:
      - {choice: paralyzed, target: {condition: paralyzed}}
      - {choice: poisoned, target: {condition: poisoned}}
      - {choice: blinded, target: {condition: blinded}}
      - {choice: deafened, target: {condition: deafened}}
  steps: [{cure: choice}]
