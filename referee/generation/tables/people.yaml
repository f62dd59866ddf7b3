looks: [a stooped, a broad-shouldered, a freckled, a one-eyed, a grey-haired, a lanky, a stout,
        an ink-stained, a sunburnt, a gap-toothed, a neatly dressed, a limping, a red-cheeked,
        an elderly, a young, a tattooed, a hollow-cheeked, a curly-haired, a bald, a tiny]
trades: [miller, reeve, herbalist, smith, cloth merchant, brewer, mapmaker, mason, healer, carter,
         schoolteacher, chandler, tanner, moneylender, baker, clerk, potter, weaver]
traits:
  - Counts everything twice and trusts no sum.
  - Brave in speech, and the first to duck.
  - Feeds everyone, whether they are hungry or not.
  - Never forgets a debt, owed or owing.
  - Superstitious, and hung with charms.
  - Proud, and hates to ask for help.
  - Jokes when frightened, which is often.
  - Blunt to the point of rudeness, but fair.
  - Curious about everything, and takes notes.
  - Gloomy, and pleased to be proved right.
  - Restless, and always whittling something.
  - Kind to animals and short with people.
  - Formal, even in the mud.
  - Quick to anger and quick to apologise.
  - Vain about a very ordinary hat.
  - Patient, and misses nothing.
voices:
  - A hoarse whisper.
  - Loud and slow, as if to the deaf.
  - Quick, with sentences left unfinished.
  - Dry and exact.
  - Warm, and calls everyone "cousin".
  - Answers a question with a question.
  - Full of proverbs, mostly misquoted.
  - Soft, with long pauses.
  - Clipped, like a sergeant's.
  - A sing-song country drawl.
  - Grand, with words too long for the occasion.
  - Mutters, then repeats it louder.
  - Cheerful, however bad the news.
  - Sighs before every answer.
villainies:
  - Greedy, and sure of being cheated.
  - Cruel when winning and whining when not.
  - Boastful, and cannot bear to be laughed at.
  - Cold, careful and always near an exit.
  - Bitter over an old slight.
  - Charming, and loyal to nobody.
  - Certain that all this is for the best.
