# A party takes one class from each calling in turn. Each class is listed with its background.
callings:
  - {Fighter: Soldier, Barbarian: Soldier, Paladin: Soldier}
  - {Cleric: Acolyte, Druid: Sage, Bard: Acolyte}
  - {Rogue: Criminal, Ranger: Criminal, Monk: Criminal}
  - {Wizard: Sage, Sorcerer: Acolyte, Warlock: Acolyte}
personas:
  - Steady and watchful, and counts heads after every fight.
  - Cheerful, and believes that most people can be talked round.
  - A gossip who cannot leave a lock or a secret alone.
  - Precise, and writes everything down.
  - Hot-headed, and sorry afterwards.
  - Quiet, and worth hearing when the silence breaks.
  - Always hungry, and always ready to share.
  - Suspicious of anyone who pays in advance.
  - Longs to be in a ballad.
  - Gentle with the frightened and hard on bullies.
backstories:
  - $name left $settlement after a fire, and still carries the key of the house.
  - $name owes a year's wages to the keeper of the $inn.
  - $name is looking for a sister who was last seen in $region.
  - $name once guarded a caravan across $region, and was the only one to arrive.
  - $name was found as a baby on the steps of the $inn.
  - $name was banished from $settlement for telling the truth about its mayor.
  - $name promised a dying friend to carry a letter to $settlement, and has not yet dared.
  - $name won a map of $region at dice, and has found it wrong in every detail.
  - $name was apprenticed to a clockmaker in $settlement, and ran away.
  - $name was saved from drowning by a stranger, and means to pass the favour on.
