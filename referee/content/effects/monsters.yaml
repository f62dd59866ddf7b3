Turning to Stone:
  summary: Restrained until its next turn ends. Then it saves again, and a failure petrifies it.
  conditions: restrained
  until: holder_turn_end
  triggers:
    - on: turn_end
      when: {last_turn: true}
      steps: [{save_again: [], on_fail: [{effect: Petrified, condition: petrified}]}]

Ethereal:
  summary: >-
    In the Border Ethereal it is unseen, passes through walls and creatures, and neither affects
    nor is affected by anything that is not there with it.
  conditions: invisible
  modifiers:
    - {on: [takes_no_room, passes_through, passes_walls, ignores_difficult_terrain]}
    - {on: cut_off, when: {not: {other: {has: Ethereal}}}}
    - {on: sees_invisible, when: {other: {has: Ethereal}}}
  triggers: [{on: effect_ends, steps: [{fit_space: true}]}]

Seared:
  summary: Its Regeneration does not work on its next turn.
  until: holder_turn_end
