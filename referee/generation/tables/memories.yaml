# A detail that is `seen` in a reward room and kept as a `fact`. A later adventure reads the site
# and the token back out of the fact's text, and asks the `question`.
word:
  seen: One word is cut deep above the door, in an old script that can still be read.
  fact: The word above the last door of $site is "$token".
  question: What word is cut above the last door of $site?
  tokens: [Patience, Mercy, Courage, Silence, Justice, Thrift, Wisdom, Sorrow, Glory, Humility,
           Fortune, Vigilance]
beast:
  seen: The builders left their seal here, a single animal in a ring.
  fact: The animal on the builders' seal in $site is the $token.
  question: What animal is on the builders' seal in $site?
  tokens: [heron, badger, salmon, stag, hedgehog, tortoise, swallow, lynx, moth, ram, dolphin,
           squirrel]
founder:
  seen: A small plaque on the wall honours the founder of this place.
  fact: The founder of $site was named $token.
  question: What was the name of the founder of $site?
  tokens: [Ambrose, Beatrix, Cuthbert, Drusilla, Evander, Griselda, Hesper, Ignatius, Leopold,
           Ottoline, Rufus, Winifred]
tree:
  seen: A faded painting of one great tree covers the far wall.
  fact: The tree painted in the last room of $site is the $token.
  question: What tree is painted in the last room of $site?
  tokens: [willow, rowan, cedar, maple, poplar, chestnut, juniper, sycamore, walnut, cypress,
           linden, quince]
instrument:
  seen: In a niche stands the statue of a child, playing music.
  fact: The stone child in $site plays the $token.
  question: What instrument does the stone child in $site play?
  tokens: [fiddle, trumpet, tambourine, zither, cymbals, bagpipes, mandolin, triangle, recorder,
           dulcimer, bugle, lyre]
