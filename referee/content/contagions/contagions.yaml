Cackle Fever:
  summary: >-
    Caught from a tainted potion by any Humanoid but a gnome, or on a failed DC 10 Constitution save
    by one that starts a turn within 10 ft of a carrier. After 1d4 days it brings a level of
    Exhaustion that stays, and any damage but Psychic then forces a DC 13 Constitution save against
    1d10 Psychic damage and up to a minute of helpless laughter. Three successful DC 13 saves, one
    after each Long Rest, end it and give a year's immunity.
  infects:
    me: {type: humanoid}
    not: [{me: {tag: gnome}}, {me: {has: Immune to Cackle Fever}}]
  spread_dc: 10
  incubation_days: 1d4
  infection:
    tags: contagion
    zones:
      - area: {shape: emanation, size_ft: 10}
        triggers: [{on: turn_start, steps: [{infect: Cackle Fever}]}]
    triggers:
      - on: long_rest
        steps:
          - {save: con, dc: 13, against: contagion, on_success: [{recount: count + 1}]}
          - when: {at_least: [count, 3]}
            do: [{effect: Immune to Cackle Fever, lasts: 365 days}, {end: this}]
  symptoms:
    name: Cackle Fever's Symptoms
    modifiers: [{on: exhaustion_kept, add: 1}]
    triggers:
      - {on: effect_starts, steps: [{exhaustion: 1}]}
      - {on: effect_ends, steps: [{exhaustion: -1}]}
      - on: damaged
        when: {me: {condition: exhaustion}, at_least: [damage, psychic_damage + 1]}
        steps:
          - save: con
            dc: 13
            on_fail:
              - {damage: 1d10, type: psychic}
              - {effect: Cackling, condition: incapacitated, lasts: 1 minute, repeat_save: turn_end}

Sewer Plague:
  summary: >-
    Caught by a Humanoid that fails a DC 11 Constitution save after a carrier's bite or contact with
    filth. After 1d4 days it brings a level of Exhaustion. Hit Dice then heal half as much, and a
    Long Rest gives back no Hit Points and removes no Exhaustion. Each dawn a DC 11 Constitution
    save removes a level on a success and adds one on a failure; with none left, it is over.
  infects: {me: {type: humanoid}}
  dc: 11
  incubation_days: 1d4
  infection: {tags: contagion}
  symptoms:
    name: Sewer Plague's Symptoms
    modifiers:
      - {on: healing_taken, multiply: 0.5, when: {cause: Hit Dice, me: {condition: exhaustion}}}
      - {on: healing_taken, at_most: 0, when: {cause: Long Rest, me: {condition: exhaustion}}}
      - {on: exhaustion_kept, add: exhaustion_level, when: {cause: Long Rest}}
    triggers:
      - {on: effect_starts, steps: [{exhaustion: 1}]}
      - on: dawn
        steps:
          - save: con
            dc: 11
            against: contagion
            on_fail: [{exhaustion: 1}]
            on_success: [{exhaustion: -1}]
          - {end: Sewer Plague, when: {not: {me: {condition: exhaustion}}}}

Sight Rot:
  summary: >-
    A Beast or Humanoid that drinks tainted water, or a Humanoid that touches a carrier's skin, is
    Blinded on a failed DC 15 Constitution save. Magic that cures blindness ends it. A dose of Sight
    Rot Ointment gives sight back for 24 hours, and the third such day ends it.
  infects: {me: {type: [beast, humanoid]}}
  dc: 15
  spread_dc: 15
  infection:
    tags: [contagion, blinded]
    actions:
      - name: Apply Ointment
        kind: utilize
        requires: {me: {has: Sight Rot Ointment}, not: {me: {has: Salved Eyes}}}
        needs: a dose of Sight Rot Ointment, and the last one to have worn off
        steps:
          - {use_up: Sight Rot Ointment}
          - {recount: count + 1}
          - {end: Sight Rot's Symptoms}
          - effect: Salved Eyes
            lasts: 24 hours
            count: count
            triggers:
              - on: effect_ends
                steps:
                  - {end: Sight Rot, when: {at_least: [count, 3]}}
                  - {show_symptoms: Sight Rot}
  symptoms:
    name: Sight Rot's Symptoms
    conditions: blinded
