Breaking Objects:
  srd: Rules Glossary > Breaking Objects
  summary: >-
    AC is 11 for cloth or rope, 13 glass, 15 wood, 17 stone and 19 iron. Hit Points, if fragile or
    sturdy, are 2 or 5 for Tiny, 3 or 10 Small, 4 or 18 Medium, and 5 or 27 Large. Objects fail
    every save, and ignore Poison and Psychic damage.
  unsupported: ["Only objects that a rule makes, such as a web or a net, can be attacked."]

Burning:
  srd: Rules Glossary > Burning [Hazard]
  summary: >-
    1d4 Fire damage as each of its turns starts, until it is doused, or spends an action to drop
    Prone and roll.

Carrying Capacity:
  srd: Rules Glossary > Carrying Capacity
  summary: >-
    A Small or Medium creature carries 15 lb for each point of Strength, a Tiny one half that, and
    each larger size doubles it. It can drag or lift twice as much, at a Speed of 5 ft.
  unsupported: [Weight slows nobody.]

Coins:
  srd: Equipment > Coins
  summary: 1 GP is 100 CP, 10 SP or 2 EP, and 10 GP are 1 PP. Fifty coins weigh a pound.

Dehydration:
  srd: Rules Glossary > Dehydration [Hazard]
  summary: >-
    A Small or Medium creature needs a gallon a day. With less than half it gains a level of
    Exhaustion, which stays until it has had a full day's water.

Falling:
  srd: Rules Glossary > Falling [Hazard]
  summary: >-
    1d6 Bludgeoning damage for each 10 ft, up to 20d6, and Prone if any is taken. Into a liquid, a
    Reaction and a DC 15 Athletics or Acrobatics check halve it.

Flying:
  srd: Rules Glossary > Flying
  summary: >-
    A flier that cannot hover falls when it is Prone or Incapacitated, or its Fly Speed drops to 0.
  unsupported: ["The map is flat: a flier ignores the ground, but is never out of reach."]

Jumping:
  srd: Rules Glossary > Jumping
  summary: >-
    After a 10-ft run you clear your Strength score in feet, or rise 3 + your Strength modifier;
    half of either from standing. Each foot costs a foot of movement.
  unsupported: [A move on the map never includes an ordinary jump.]

Light and Vision:
  srd: Playing the Game > Vision and Light
  summary: >-
    Dim Light, thin fog and foliage are Lightly Obscured, which gives Disadvantage on Perception by
    sight. Darkness and thick fog are Heavily Obscured: you are Blinded toward what is there.
    Attacks on what you cannot see have Disadvantage, and on what cannot see you, Advantage.

Long Rest:
  srd: Rules Glossary > Long Rest
  summary: >-
    8 hours, 6 of them asleep, begun with at least 1 Hit Point and 16 hours after the last. It
    restores Hit Points, Hit Dice, slots, features and whatever was drained, and removes a level of
    Exhaustion. Initiative, damage, a levelled spell or an hour's exertion interrupts it: an hour
    already rested counts as a Short Rest, and resuming adds an hour.

Malnutrition:
  srd: Rules Glossary > Malnutrition [Hazard]
  summary: >-
    A Small or Medium creature needs a pound of food a day. On less than half, it passes a DC 10
    Constitution save or gains a level of Exhaustion. On none, it gains one each day from the fifth.
    These stay until it has had a full day's food.

Short Rest:
  srd: Rules Glossary > Short Rest
  summary: >-
    A quiet hour, begun with at least 1 Hit Point. At its end, spend Hit Dice one by one, each
    healing its roll + Constitution modifier (at least 1), and some features come back. Initiative,
    damage or a levelled spell spoils it.

Special Senses:
  srd: Playing the Game > Special Senses
  summary: >-
    Each has a range. Darkvision makes Dim Light bright and Darkness dim. Blindsight perceives all
    that is not behind Total Cover, even the Invisible. Tremorsense locates what touches the same
    ground, but is no sight. Truesight sees through any darkness, invisibility, illusions and
    magical changes of shape, and into the Ethereal Plane.

Suffocation:
  srd: Rules Glossary > Suffocation [Hazard]
  summary: >-
    Breath lasts 1 + Constitution modifier minutes, and at least 30 seconds. After that, or when
    choking, each turn ends with a level of Exhaustion. Air removes all of those levels.

Travel Pace:
  srd: Playing the Game > Travel Pace
  summary: >-
    Slow is 2 miles an hour and 18 a day, with Advantage on Perception and Survival. Normal is 3 and
    24, with Disadvantage on Stealth. Fast is 4 and 30, with Disadvantage on all three. Each hour
    past the eighth takes a Constitution save (DC 10 + 1 for each such hour) against Exhaustion.
