title: {one_of: [The Black Candle of $site, Midnight at $site]}
premise: >-
  Cultists have lit a black candle in $site, and when it burns down something will come to their
  call. $patron has brought you from $settlement, and offers $fee_gp gp to have it put out.
facts:
  $k-truth:
    text: $patron founded the cult of $site as a swindle, and never believed that the rite was real.
    secret: true
  $k-edge: The cultists of $site must shut their eyes for the seventh verse of their chant.
  $k-done: The party put out the black candle that $villain had lit in $site.
npcs:
  $patron:
    secrets: [Made up the cult to collect its dues and copied the rite from an old book.]
    topics:
      the cult:
        success: >-
          $patron says that it was a harmless supper club until $villain, $villain_is, began to
          take it seriously.
      knowing so much:
        label: Ask how $patron knows the rite so well
        unless: [$k-truth]
        check: [insight, religion]
        dc: $dc
        once: true
        success:
          text: $patron corrects your guess at the third verse, and then turns very red.
          facts: [$k-truth]
        failure: $patron claims to have overheard it at the $inn.
  $witness:
    description: $Witness_look novice who had second thoughts about the cult of $site.
    topics:
      leaving the cult:
        label: Talk $witness into leaving the cult
        check: [persuasion, religion]
        dc: $dc
        once: true
        success:
          text: $witness pulls off the hood, and tells you when to go in.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: $witness is more afraid of $villain than of you.
      the founder of the cult:
        success:
          text: $witness shows you a receipt for a year's dues. You know the signature.
          facts: [$k-truth]
rooms:
  $twist:
    description: Spare robes hang from a row of nails.
    arrival:
      text: A novice named $witness is hiding among the robes, with a bag already packed.
  $reward:
    description: An inch of black candle burns here, and its shadow has horns.
    tasks:
      Put out the black candle:
        success: {text: Something very far away howls with disappointment., facts: [$k-done]}
encounters:
  showdown:
    text: $villain, $villain_is, spreads both arms. "Good. It will be hungry when it comes."
    monsters: [{stat_block: $leader, npc: $villain, persona: $villain_traits}]
    victory: {text: The chant has stopped. A dark light still flickers in the $reward.}
quests:
  Stop the Rite at $place:
    text: Put out the black candle in $site.
    giver: $patron
    stages:
      - {text: Get inside $site., requires: [$k-inside]}
      - {text: Defeat $villain., requires: [$k-won]}
      - {text: Put out the candle in the $reward., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  Dues repaid:
    requires: [$k-done, $k-truth]
    text: >-
      Nothing comes to $settlement but the morning. $patron burns the old book, and goes from door
      to door paying back the dues.
  Morning:
    requires: [$k-done]
    text: Nothing comes to $settlement but the morning. Nobody learns who began the cult.
