Critical Hits:
  srd: Playing the Game > Critical Hits
  summary: Roll all of the attack's damage dice twice, extra dice included. Add modifiers once.

Damage:
  srd: Playing the Game > Damage Rolls
  summary: >-
    Dice plus modifiers, never below 0. A weapon adds the ability modifier of its attack. An effect
    that makes several creatures save is rolled once for all, and half damage rounds down. At half
    its Hit Points or fewer, a creature is Bloodied.

Death Saving Throws:
  srd: Playing the Game > Death Saving Throws
  summary: >-
    At 0 Hit Points a character is Unconscious, and rolls a d20 as each turn starts: 10 or more
    succeeds. Three successes make it Stable and three failures kill it. A 1 is two failures, and a
    20 gives 1 Hit Point. Damage is a failure, two if critical, and death if it reaches the Hit
    Point maximum. Healing or becoming Stable clears both counts.

Healing:
  srd: Playing the Game > Healing
  summary: Hit Points come back up to the maximum, and the rest is lost. Any at all wakes the dying.

Instant Death:
  srd: Playing the Game > Instant Death
  summary: >-
    A monster dies at 0 Hit Points. A character dies if the damage left over at 0 reaches its Hit
    Point maximum. Anything dies whose maximum falls to 0.

Knocking Out:
  srd: Rules Glossary > Knocking Out a Creature
  summary: >-
    A melee attack that would drop a creature to 0 Hit Points may leave it at 1, Unconscious, and
    starting a Short Rest. It wakes when healed, after first aid (an action, DC 10 Medicine), or as
    that rest ends.

Resistance and Vulnerability:
  srd: Playing the Game > Resistance and Vulnerability
  summary: >-
    After every other adjustment, Resistance halves damage of its type, rounding down, and then
    Vulnerability doubles it. Neither counts twice. Immunity stops that damage or condition whole.

Stabilizing:
  srd: Playing the Game > Stabilizing a Character
  summary: >-
    The Help action and a DC 10 Medicine check make a dying creature Stable. It stays Unconscious at
    0 Hit Points but rolls no death saves unless it is damaged again, and has 1 Hit Point after 1d4
    hours.

Temporary Hit Points:
  srd: Playing the Game > Temporary Hit Points
  summary: >-
    Damage takes these first. Two grants never add up, and the referee keeps the larger. They are no
    healing, wake nobody at 0 Hit Points, and are gone after a Long Rest.
