title: {one_of: [The Beast of $site, The Hunt at $site]}
premise: >-
  Something has been killing the livestock of $settlement, and last week it killed a herder. People
  call it $villain. $patron has tracked it to $site, and offers $fee_gp gp for its death.
facts:
  $k-truth:
    text: $patron reared $villain in secret to sell, and turned it loose when it grew too fierce.
    secret: true
  $k-edge: $Villain still comes to a whistle, and expects to be fed.
  $k-done: The party hunted down $villain, which had preyed on $settlement.
npcs:
  $patron:
    secrets: [Reared $villain in a shed and turned it loose.]
    topics:
      the beast:
        success: >-
          $patron describes $villain_is, with other $foes around it. The description is oddly
          exact.
      the bandaged hand:
        unless: [$k-truth]
        check: [medicine, insight]
        dc: $dc
        once: true
        success:
          text: The bite is months older than the first killing. $patron admits everything.
          facts: [$k-truth]
        failure: $patron blames a bread knife.
  $witness:
    description: $Witness_look trapper who was once mauled in $site.
    topics:
      the wound:
        label: Bind the wounds of $witness
        check: [medicine, survival]
        dc: $easy
        minutes: 10
        success:
          text: $witness breathes easier, and tells how the beast stopped dead at a whistle.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: The bandage slips, and must be tied again.
      the leather collar:
        success:
          text: $witness tore a collar off the beast. The name on its tag is $patron.
          facts: [$k-truth]
rooms:
  $twist:
    description: Bones are strewn across the floor.
    arrival:
      text: A wounded trapper named $witness lies on a high ledge, clutching a leather collar.
  $reward:
    description: The beast has made its bed here, among the packs of those it killed.
    tasks:
      Carry the herder's crook home:
        success: {text: The crook will be proof enough for $settlement., facts: [$k-done]}
encounters:
  showdown:
    text: Here is $villain, $villain_is. It has nowhere left to run.
    monsters: [{stat_block: $leader, name: $nickname, persona: Cornered and savage.}]
    victory: {text: The hunt is over. A trail of dragged packs leads to the $reward.}
quests:
  Hunt the Beast of $place:
    text: Kill $villain, and bring proof to $settlement.
    giver: $patron
    stages:
      - {text: Follow the beast into $site., requires: [$k-inside]}
      - {text: Defeat $villain., requires: [$k-won]}
      - {text: Bring proof from the $reward., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  Amends:
    requires: [$k-done, $k-truth]
    text: >-
      The herds of $settlement are safe. $patron tells the herder's family where the beast came
      from, and promises to keep them for life.
  The herds are safe:
    requires: [$k-done]
    text: The herds of $settlement are safe. Everyone drinks to it at the $inn, except $patron.
