# What is added from the second chapter on.
door:
  facts:
    $recalled: {text: $recalled_text, earlier: true}
    $k-forgot: The party could not answer the brass head in $site.
  rooms:
    $puzzle:
      description: >-
        A brass head guards the inner door. It tests travellers on where they have been, and allows
        one answer.
      doors:
        - {to: $twist, name: brass door, requires: [$k-open], barred: The brass head keeps it shut.}
      tasks:
        Answer the brass head:
          description: $question
          requires: [$recalled]
          unless: [$k-open]
          answer: [$answer]
          decoys: $decoys
          once: true
          success: {text: The head bows and the door opens., facts: [$k-open], xp: $insight_xp}
          failure: {text: The head shuts its eyes and will not ask again., facts: [$k-forgot]}
        Wrench the brass door open:
          description: The metal is growing hot, and the noise will carry.
          unless: [$k-open]
          minutes: 30
          success:
            text: The head screams and spits steam until the hinges tear.
            harm: {severity: minor, type: fire, save: dex, dc: $dc}
            facts: [$k-open, $k-alarm]
strongbox:
  facts:
    $recalled: {text: $recalled_text, earlier: true}
    $k-box: The strongbox in $site has been opened.
    $k-forgot: The party could not answer the question on the strongbox in $site.
  rooms:
    $climax:
      description: A strongbox is bolted to the floor, with a question on its lid.
      tasks:
        Answer the question on the strongbox:
          description: $question
          requires: [$recalled, $k-won]
          unless: [$k-box]
          answer: [$answer]
          decoys: $decoys
          once: true
          success:
            text: The lid springs open.
            facts: [$k-box]
            items: [Potion of Healing]
            gp: $purse_gp
            xp: $insight_xp
          failure: {text: The lettered dials lock for good., facts: [$k-forgot]}
        Smash the strongbox:
          requires: [$k-won, $k-forgot]
          unless: [$k-box]
          minutes: 10
          success:
            text: Glass breaks inside. Only a few coins are worth saving.
            facts: [$k-box]
            gp: $scraps_gp
old patron:
  premise: You have helped $patron before, and were asked for by name.
visitor:
  npcs:
    $visitor:
      description: $visitor_is
      room: $entrance
      traits: $visitor_traits
      voice: $visitor_voice
      attitude: $visitor_attitude
friendly visitor:
  one_of:
    - rooms:
        $entrance:
          arrival: {text: "$visitor heard at the $inn that you were coming, and has brought a parcel."}
      npcs:
        $visitor:
          topics:
            the parcel:
              success:
                text: $visitor has not forgotten how you met, and will take nothing for the flask.
                items: [Potion of Healing]
    - rooms:
        $entrance:
          arrival: {text: "$visitor waves from a hiding place, glad of a chance to repay you."}
      npcs:
        $visitor:
          topics:
            the long watch:
              success:
                text: $visitor has lain here since dawn, and shows you where the $foes come and go.
                facts: [$k-scouted]
    - rooms:
        $entrance:
          arrival: {text: "$visitor is camped here on the road to $settlement, and knows you at once."}
      npcs:
        $visitor:
          topics:
            life since you parted:
              success:
                text: $visitor has done well since then, and insists that you have a share.
                gp: $scraps_gp
indifferent visitor:
  rooms:
    $entrance:
      arrival: {text: "$visitor, whom you have met before, is resting here on the way to $settlement."}
  npcs:
    $visitor:
      topics:
        your last meeting:
          check: persuasion
          dc: $easy
          once: true
          success:
            text: $visitor warms to the memory, and points out where the $foes come and go.
            facts: [$k-scouted]
            attitudes: {$visitor: friendly}
          failure: $visitor remembers it differently, and has nothing to add.
hostile visitor:
  rooms:
    $entrance:
      arrival: {text: "$visitor, who has a score to settle with you, has come to watch you fail."}
  npcs:
    $visitor:
      topics:
        the old quarrel:
          label: Offer to end the old quarrel
          check: [persuasion, intimidation]
          dc: $dc
          once: true
          success:
            text: $visitor is tired of the feud, and agrees to let it lie.
            attitudes: {$visitor: indifferent}
            xp: $insight_xp
          failure: {text: $visitor laughs and shouts your names for all to hear., facts: [$k-alarm]}
dead foe:
  lore:
    The death of $dead:
      one_of:
        - They tell at the $inn how $dead died, and the tale grows with each telling.
        - Children in $settlement have a skipping rhyme about the death of $dead.
  npcs:
    $witness:
      topics:
        the late $dead:
          success:
            text:
              one_of:
                - $witness lost a cousin to $dead, and thanks you for ending that.
                - $witness once had dealings with $dead, and has slept better since that death.
            attitudes: {$witness: friendly}
dead friend:
  lore:
    The death of $dead: A candle burns at the $inn for $dead, who is dead.
  npcs:
    $witness:
      topics:
        the late $dead:
          success:
            text: $witness knew $dead long ago, and is glad that someone else remembers.
            attitudes: {$witness: friendly}
deed:
  facts:
    $deed: {text: $deed_text, earlier: true}
  npcs:
    $patron:
      topics:
        what people say of you:
          requires: [$deed]
          success:
            text: $patron repeats the story that is going round $settlement. $deed_text
