title: {one_of: [Bad Water from $site, The Spring under $site]}
premise: >-
  The wells of $settlement have turned green, and the children are sick. The water rises under
  $site, which now crawls with $foes. $patron offers $fee_gp gp to have the spring made clean.
facts:
  $k-truth:
    text: $patron hid casks of a failed growth tonic in $site, and they have leaked into the spring.
    secret: true
  $k-edge: The smoke of burning sage makes $villain drowsy.
  $k-done: The party cleaned the spring under $site, and ended the sickness in $settlement.
npcs:
  $patron:
    secrets: [Dumped six casks of a failed tonic beside the spring.]
    topics:
      the sickness:
        success: >-
          $patron says that people who drink the water sicken, but animals grow. The worst of them
          is $villain, $villain_is.
      the green stains:
        label: Ask about the green stains on those cuffs
        unless: [$k-truth]
        check: [investigation, insight]
        dc: $dc
        once: true
        success:
          text: The stains are older than the sickness. $patron only meant to grow bigger turnips.
          facts: [$k-truth]
        failure: $patron says that everything in $settlement is green by now.
  $witness:
    description: $Witness_look well digger who once traced bad water to $site.
    topics:
      the smoking pot:
        label: Help $witness to make another smoke pot
        check: [nature, survival]
        dc: $easy
        minutes: 10
        success:
          text: The pot gives off a thick sweet smoke. $witness says to roll it in ahead of you.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: The damp leaves will not catch.
      the broken cask:
        success:
          text: $witness turns over a stave that floated down. The owner's name is burnt into it.
          facts: [$k-truth]
rooms:
  $twist:
    description: A green trickle runs past a broken cask.
    arrival:
      text: A well digger named $witness crouches in a corner, behind a pot of smoking leaves.
  $reward:
    description: The spring wells up through the floor, among leaking casks.
    tasks:
      Haul the casks out of the spring:
        minutes: 60
        success: {text: Little by little the water runs clear., facts: [$k-done]}
encounters:
  showdown:
    text: $Villain, $villain_is, lifts its head from the green water.
    monsters: [{stat_block: $leader, name: $nickname, persona: Swollen and maddened by the water.}]
    victory: {text: The green trickle comes from the $reward.}
quests:
  Clean the Spring of $place:
    text: Find what fouls the spring under $site, and remove it.
    giver: $patron
    stages:
      - {text: Follow the water into $site., requires: [$k-inside]}
      - {text: Defeat $villain., requires: [$k-won]}
      - {text: Clear the spring in the $reward., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  The recipe:
    requires: [$k-done, $k-truth]
    text: >-
      $patron gives the recipe of the tonic to the healers, who have a cure by nightfall. In a week
      the children of $settlement are out playing.
  Clear water:
    requires: [$k-done]
    text: The wells of $settlement clear. The children mend, though it takes them all season.
