title: {one_of: [The Muster at $site, The War Drum of $site]}
premise: >-
  $villain is gathering $foes at $site, and will march on $settlement when the war drum sounds.
  $patron has shown you the way, and offers $fee_gp gp if the drum is never beaten.
facts:
  $k-truth:
    text: $settlement had a truce with $villain, until $patron pocketed the yearly payment.
    secret: true
  $k-edge: $villain is expecting more recruits, and will not look closely at them.
  $k-parley: $Villain has agreed to talk of a new truce with $settlement.
  $k-done: The party broke up the war band of $villain at $site, and saved $settlement.
npcs:
  $patron:
    secrets: [Kept the money that was meant to renew the truce.]
    topics:
      the war band:
        success: >-
          $patron says that most of the $foes are still out foraging. Without $villain,
          $villain_is, they will scatter.
      the years of peace:
        unless: [$k-truth]
        check: [insight, history]
        dc: $dc
        once: true
        success:
          text: $patron had thought that one missed year would not be noticed.
          facts: [$k-truth]
        failure: $patron says that $foes need no reasons.
  $witness:
    description: $Witness_look envoy who was once held hostage in $site.
    topics:
      a disguise:
        label: Plan a disguise with $witness
        check: [deception, stealth]
        dc: $dc
        once: true
        minutes: 10
        success:
          text: $witness daubs you with war paint, and teaches you the salute.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: $witness looks at the result, and advises you to rely on your weapons.
      the truce:
        success:
          text: $witness has seen the chest that was sent this year. It was full of gravel.
          facts: [$k-truth]
rooms:
  $twist:
    description: New scaling ladders are stacked along one wall.
    arrival:
      text: An envoy named $witness sits among the ladders, under a torn flag of truce.
    tasks:
      Call out that one thief broke the truce, not the town:
        requires: [$k-truth]
        unless: [$k-won, $k-alarm]
        check: persuasion
        dc: $parley_dc
        once: true
        minutes: 10
        success:
          text: After a long silence, $villain shouts back that the drum is yours.
          facts: [$k-parley, $k-won]
          attitudes: {$villain: indifferent}
          xp: $parley_xp
        failure: {text: $Villain has heard enough promises., facts: [$k-alarm]}
  $reward:
    description: A war drum as tall as a door stands on a trestle.
    tasks:
      Slit the war drum:
        success: {text: The hide parts with a long sigh., facts: [$k-done]}
encounters:
  showdown:
    unless: [$k-parley]
    text: $villain, $villain_is, looks up from a map of $settlement. "They broke faith first."
    monsters: [{stat_block: $leader, npc: $villain, persona: $villain_traits}]
    victory: {text: Only the drum in the $reward could call the others now.}
quests:
  Silence the Drum of $place:
    text: Stop the war band at $site from marching on $settlement.
    giver: $patron
    stages:
      - {text: Get inside $site., requires: [$k-inside]}
      - {text: Defeat $villain or come to terms., requires: [$k-won]}
      - {text: Destroy the drum in the $reward., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  A new truce:
    requires: [$k-done, $k-truth]
    text: >-
      The $foes scatter. $patron gives back the money, and $witness carries it after them to buy a
      new truce.
  No drum:
    requires: [$k-done]
    text: $settlement listens all night for a drum that never sounds. By morning the $foes are gone.
