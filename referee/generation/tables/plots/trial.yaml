title: {one_of: [The Proof in $site, A Rope Waits in $settlement]}
premise: >-
  A shepherd is to hang in $settlement for robbing the tax wagon. $patron swears that the $foes of
  $site did it, and offers $fee_gp gp for proof before the next market day.
items:
  $place Tax Box: {description: An empty iron box with the tax collector's seal., gp: 2}
facts:
  $k-truth:
    text: $patron saw the tax wagon robbed while out poaching, and has not dared to testify.
    secret: true
  $k-edge: $Villain and the $foes of $site have been drinking the tax money since noon.
  $k-done: The party proved that $villain robbed the tax wagon, and saved a shepherd of $settlement.
npcs:
  $patron:
    secrets: [Watched the robbery from a ditch with two of the magistrate's pheasants.]
    topics:
      the robbery:
        success: >-
          $patron says that the shepherd merely found a dropped coin and spent it. The real robber
          is $villain, $villain_is.
      being so sure:
        label: Ask how $patron can be so sure
        unless: [$k-truth]
        check: [insight, persuasion]
        dc: $dc
        once: true
        success:
          text: $patron mentions what the robbers said, and sees that there is no way back.
          facts: [$k-truth]
        failure: $patron has a feeling about it, and that is all.
  $witness:
    description: $Witness_look carter who drove the tax wagon of $settlement.
    topics:
      the ropes:
        label: Untie $witness
        check: [sleight of hand, survival]
        dc: $easy
        success:
          text: $witness spits out the gag, and says that there will never be a better time.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: The knots are wet and tight.
      the night of the robbery:
        requires: [$k-edge]
        success:
          text: $witness saw a face in the ditch that night, and can put a name to it.
          facts: [$k-truth]
rooms:
  $twist:
    description: The wheels of a wagon lean against the wall.
    arrival:
      text: The wagon's driver, $witness, whom everyone thought dead, is tied to one of the wheels.
  $reward:
    description: The tax collector's iron box has been tossed into a corner.
    items: [$place Tax Box]
    tasks:
      Lay the box before the magistrate:
        needs: [$place Tax Box]
        success:
          text: The seal on the box is not in doubt.
          takes: [$place Tax Box]
          facts: [$k-done]
encounters:
  showdown:
    text: $Villain, $villain_is, puts down a jug. "I hear they've caught the one who did it."
    monsters: [{stat_block: $leader, npc: $villain, persona: $villain_traits}]
    victory: {text: A trail of dropped coins leads to the $reward.}
quests:
  Bring the Proof from $place:
    text: Find proof in $site of who robbed the tax wagon.
    giver: $patron
    stages:
      - {text: Get inside $site., requires: [$k-inside]}
      - {text: Defeat $villain., requires: [$k-won]}
      - {text: Take the tax box from the $reward to the magistrate., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  Two pheasants:
    requires: [$k-done, $k-truth]
    text: >-
      $patron stands up in court and tells everything. The shepherd goes free, and the fine for the
      pheasants is paid by a hat passed round the $inn.
  Not proven:
    requires: [$k-done]
    text: The shepherd goes free, though some in $settlement will always mutter.
