# Each is held by a character who has the mastery of some weapon with that property.
Cleave Mastery:
  summary: Once a turn, a melee hit lets the weapon swing on at a second creature.
Graze Mastery:
  summary: A miss still deals the attack's ability modifier as damage.
Nick Mastery:
  summary: The extra attack of a Light weapon is part of the Attack action.
Push Mastery:
  summary: A hit can drive a Large or smaller creature up to 10 ft straight back.
Sap Mastery:
  summary: A hit gives the target Disadvantage on its next attack roll.
Slow Mastery:
  summary: A hit that deals damage takes 10 ft from the target's Speed.
Topple Mastery:
  summary: A hit forces a Constitution save against falling Prone.
Vex Mastery:
  summary: A hit that deals damage gives Advantage on the next attack roll against that target.
