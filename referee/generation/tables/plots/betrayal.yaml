title: {one_of: [An Errand to $site, Easy Money at $site]}
premise: >-
  Two parties of travellers have vanished near $site. $patron has guided you there from
  $settlement, and promises $fee_gp gp for finding out why.
facts:
  $k-truth:
    text: $patron is paid by $villain for each party that is led into $site.
    secret: true
  $k-edge: $villain expects the party to come in by the main door of the $climax, and unarmed.
  $k-done: The party broke the trap that $patron and $villain had run at $site.
npcs:
  $patron:
    secrets: [Leads travellers to $villain for a share of what they carry.]
    later: [{room: null, requires: [$k-inside]}]
    topics:
      the lost travellers:
        success: >-
          $patron says that they were well armed and well off, much like you. It is surely nothing
          worse than a few $foes.
      the fine new boots:
        unless: [$k-truth]
        check: [insight, investigation]
        dc: $hard
        once: true
        success:
          text: >-
            The boots bear the initials of a lost traveller. Cornered, $patron admits it, and says
            that one of them is still alive inside.
          facts: [$k-truth]
        failure: $patron says that they were a gift, and urges you on while the light lasts.
  $witness:
    description: $Witness_look pilgrim, the last of a party that was lured into $site.
    topics:
      the ambush:
        label: Calm $witness and ask about the ambush
        check: [persuasion, medicine]
        dc: $easy
        success:
          text: $witness stops shaking, and draws the ambush in the dust.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: $witness cannot get the words out yet.
      the guide:
        success:
          text: $witness describes the guide who brought the last party here. You know the face.
          facts: [$k-truth]
rooms:
  $twist:
    description: Travellers' packs are piled beside a wooden cage.
    arrival:
      text: >-
        Behind you, $patron blows a whistle and runs. In the cage, a pilgrim named $witness shouts
        a warning.
      attitudes: {$patron: hostile}
  $reward:
    description: An account book lies open, with a line for each traveller.
    tasks:
      Take the account book to the magistrate:
        success: {text: Every payment is there in a neat hand., facts: [$k-done]}
encounters:
  showdown:
    text: $villain, $villain_is, looks you over. "$patron said you would be less trouble."
    monsters: [{stat_block: $leader, npc: $villain, persona: $villain_traits}]
    victory: {text: The proof of all this must be in the $reward.}
quests:
  Find the Lost Travellers of $place:
    text: Find out what became of the travellers who vanished near $site.
    giver: $patron
    stages:
      - {text: Get inside $site., requires: [$k-inside]}
      - {text: Defeat whoever is behind it., requires: [$k-won]}
      - {text: Bring proof from the $reward., requires: [$k-done]}
    reward:
      text: The magistrate of $settlement pays what $patron had promised.
      gp: $fee_gp
      xp: $quest_xp
endings:
  The guide is named:
    requires: [$k-done]
    text: >-
      $witness walks free, and the road past $site is safe. $patron has fled $settlement, and will
      not forget who spoiled the trade.
