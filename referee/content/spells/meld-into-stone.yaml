Meld into Stone:
  summary: >-
    You merge into stone large enough to hold you, beyond mundane senses. You cannot see out or
    move, hear with Disadvantage, and can cast spells on yourself. Leaving takes 5 ft of movement
    and ends the spell. If the stone is partly broken or reshaped you are thrown out Prone with
    6d6 Force damage, or 50 if it is destroyed or transmuted.
  level: 3
  school: transmutation
  classes: [Cleric, Druid, Ranger]
  ritual: true
  resolution: adjudicated
  range_ft: 5
  duration: 8 hours
  unsupported: [taking the caster off the map, the damage of being thrown out]
