title: {one_of: [The Thieves of $site, The Bell in $site]}
premise: >-
  The silver handbell that opens every market in $settlement has been stolen by $foes. $patron, who
  had charge of it, has followed them to $site and offers $fee_gp gp to have it back.
items:
  $place Handbell: {description: A market bell that is lighter than silver should be., gp: 2}
facts:
  $k-truth:
    text: The bell stolen from $settlement is a tin copy, because $patron sold the real one.
    secret: true
  $k-edge: $villain is expecting a buyer, who will knock three times.
  $k-parley: $Villain has given up the bell of $settlement without a fight.
  $k-done: The party took back the market bell of $settlement from $villain in $site.
npcs:
  $patron:
    secrets: [Sold the real bell in a hungry winter and had a tin copy made.]
    topics:
      the theft:
        success: >-
          $patron says that $villain, $villain_is, took the bell in broad daylight. No bargain in
          $settlement is binding until it rings.
      what the bell is worth:
        unless: [$k-truth]
        check: [insight, history]
        dc: $dc
        once: true
        success:
          text: $patron names three different sums, and then gives up and tells the truth.
          facts: [$k-truth]
        failure: $patron calls it priceless, and begs you not to let anyone weigh it.
  $witness:
    description: $Witness_look dealer in stolen goods.
    topics:
      the sale:
        label: Get $witness to tell how the sale is arranged
        check: [intimidation, persuasion, deception]
        dc: $dc
        once: true
        success:
          text: $witness shrugs, and raps out the buyer's knock on the wall.
          facts: [$k-edge]
        failure: $witness has a reputation to keep, and says nothing.
      the bell:
        success:
          text: $witness has scratched the bell, and would not give two coins for it.
          facts: [$k-truth]
rooms:
  $twist:
    description: Stolen goods are sorted into heaps.
    arrival:
      text: A dealer named $witness, who came to value the loot, ducks behind the nearest heap.
    tasks:
      Call out that the bell is only tin:
        requires: [$k-truth]
        unless: [$k-won, $k-alarm]
        check: [persuasion, intimidation]
        dc: $parley_dc
        once: true
        minutes: 10
        success:
          text: There is a scratching sound, and then a curse. $Villain tells you to take it and go.
          facts: [$k-parley, $k-won]
          attitudes: {$villain: indifferent}
          xp: $parley_xp
        failure: {text: $Villain laughs at so old a trick., facts: [$k-alarm]}
  $reward:
    description: The market bell stands on a folded sack.
    items: [$place Handbell]
    tasks:
      Carry the bell back to $settlement:
        needs: [$place Handbell]
        success:
          text: $patron wraps the bell up before anyone can look closely.
          takes: [$place Handbell]
          facts: [$k-done]
encounters:
  showdown:
    unless: [$k-parley]
    text: $villain, $villain_is, stands up. "You're not the buyer."
    monsters: [{stat_block: $leader, npc: $villain, persona: $villain_traits}]
    victory: {text: The best of the loot must be in the $reward.}
quests:
  Recover the Bell from $place:
    text: Bring the market bell of $settlement back from $site.
    giver: $patron
    stages:
      - {text: Get inside $site., requires: [$k-inside]}
      - {text: Defeat $villain or come to terms., requires: [$k-won]}
      - {text: Take the bell from the $reward and carry it back., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  A tin bell:
    requires: [$k-done, $k-truth]
    text: >-
      $patron tells $settlement what its silver bought in the hungry winter. The town votes to go on
      ringing the tin bell.
  Market day:
    requires: [$k-done]
    text: The bell rings in $settlement, and the market opens. Nobody remarks on its flat note.
