# What every adventure has. A fact's key starts with $k, which no other adventure shares.
# The obstacle establishes $k-open. The plot adds the villain, and establishes $k-truth (the
# patron's secret), $k-edge (which surprises the villain) and $k-done.
name: $k
narration_style:
  one_of:
    - Brisk and vivid, in the present tense.
    - Plain and tense, with an eye for small sounds.
    - Like a tale told by the fire, in short sentences.
    - Dry and wry, but serious about danger.
treasure_gp: $purse_gp
lore:
  $Region: $region_lore
  $site: $site lies in $region. $history
items:
  $place $valuable: {description: $valuable_text, gp: $valuable_gp}
facts:
  $k-scouted: The party has read the tracks outside $site, and knows where to expect the $foes.
  $k-open: The way into the $twist of $site is open.
  $k-alarm: The $foes of $site have heard the party coming.
  $k-lured:
    text: The party has lured the $foes away from the $twist of $site.
    dm: true
    requires: [$k-scouted]
    unless: [$k-inside]
  $k-inside: The party has reached the $twist of $site.
  $k-won: The party has got the better of $villain in the $climax.
  $memory: $memory_text
npcs:
  $patron:
    description: $Patron_is
    room: $entrance
    traits: $patron_traits
    voice: $patron_voice
    attitude: $patron_attitude
  $witness:
    room: $twist
    traits: $witness_traits
    voice: $witness_voice
rooms:
  $entrance:
    role: entrance
    description: $entrance_text $weather
    rest: long
    doors: [$puzzle]
    hidden:
      Tracks:
        text: Beside the path are $sign.
        dc: $dc
        facts: [$k-scouted]
  $puzzle:
    role: puzzle
    description: $puzzle_text
  $twist:
    role: twist
    description: $twist_text
    map: $twist_map
    arrival: {facts: [$k-inside]}
    encounters: [guards]
    doors: [$climax]
    hidden:
      Lost satchel:
        one_of:
          - {text: A satchel has been kicked into a corner., dc: $dc, items: [Potion of Healing]}
          - {text: A mouldy satchel hangs behind the door., dc: $dc, gp: $purse_gp}
  $climax:
    role: climax
    description: $climax_text
    light: {one_of: [bright, bright, dim]}
    map: $climax_map
    checkpoint: true
    encounters: [showdown]
    doors:
      - to: $reward
        requires: [$k-won]
        barred: $Villain is in the way.
  $reward:
    role: reward
    description: $reward_text
    arrival: {text: $memory_seen, facts: [$memory]}
    items: [$prize, $place $valuable]
    gp: $hoard_gp
encounters:
  guards:
    text: $onset The $foes have made this room their own.
    unless: [$k-lured]
    monsters: $guards
    surprised: foes
    surprised_if: [$k-scouted]
    victory: {text: The $twist falls quiet.}
  showdown:
    surprised: foes
    surprised_if: [$k-edge]
    victory: {facts: [$k-won]}
