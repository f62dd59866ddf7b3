title: {one_of: [The Haunting of $site, No Rest at $site]}
premise: >-
  Each night the dead walk out of $site and knock on the doors of $settlement. $patron has brought
  you to the place, and offers $fee_gp gp to have them laid to rest.
facts:
  $k-truth:
    text: $patron took a ring from the grave in $site, and the dead are looking for it.
    secret: true
  $k-edge: The dead of $site stand still whenever they hear their burial hymn.
  $k-done: The party laid the dead of $site to rest.
npcs:
  $patron:
    secrets: [Took a ring from the grave and cannot get it off.]
    topics:
      the knocking:
        success: >-
          $patron says that the dead try one more door each night, and look at the hands of whoever
          answers. People call their leader $villain.
      the single glove:
        unless: [$k-truth]
        check: [insight, intimidation]
        dc: $dc
        once: true
        success:
          text: $patron peels off the glove. The finger under it is grey around an old gold ring.
          facts: [$k-truth]
        failure: $patron complains of chilblains, and keeps the glove on.
  $witness:
    description: $Witness_look gravedigger who tends the dead of $site.
    topics:
      the burial hymn:
        label: Learn the burial hymn from $witness
        check: [performance, religion]
        dc: $easy
        minutes: 10
        success:
          text: $witness nods along, and says that the dead will know the tune.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: $witness winces, and starts again from the first line.
      what woke the dead:
        success:
          text: $witness saw who came here with a crowbar, a month ago.
          facts: [$k-truth]
rooms:
  $twist:
    description: The air is cold enough to hurt.
    arrival:
      text: A living gravedigger named $witness sits in a ring of salt, humming.
  $reward:
    description: A grave lies open in the floor, with crowbar marks on its lid.
    tasks:
      Close the grave and say the rites:
        minutes: 30
        success: {text: The lid settles. The cold goes out of the air., facts: [$k-done]}
encounters:
  showdown:
    text: $Villain, $villain_is, holds out a hand with one finger missing.
    monsters: [{stat_block: $leader, name: $nickname, persona: Wants back what was taken.}]
    victory: {text: The dead lie still. They will rise again unless the grave is closed.}
quests:
  Quiet the Dead of $place:
    text: Lay the dead of $site to rest.
    giver: $patron
    stages:
      - {text: Get inside $site., requires: [$k-inside]}
      - {text: Defeat $villain., requires: [$k-won]}
      - {text: Close the grave in the $reward., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  The ring returned:
    requires: [$k-done, $k-truth]
    text: >-
      The ring slides off at last, and $patron leaves it on the grave. That night nobody knocks in
      $settlement.
  A quiet night:
    requires: [$k-done]
    text: That night nobody knocks in $settlement. $patron sleeps with a lamp lit, all the same.
