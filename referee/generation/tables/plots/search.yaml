title: {one_of: [Lost in $site, The Survey of $site]}
premise: >-
  $captive went to make a map of $site, and is six days overdue. The place is known for its $foes.
  $patron paid for the survey, and offers $fee_gp gp to have it finished and its maker found.
items:
  $place Survey: {description: "A careful map, with notes in the margins.", gp: 10}
facts:
  $k-truth:
    text: $captive is in no hurry to leave $site, having promised to marry in $settlement this week.
    secret: true
  $k-edge: A peephole looks into the $climax of $site, just behind where $villain lurks.
  $k-done: The party found $captive alive in $site, behind the lair of $villain.
npcs:
  $patron:
    secrets: [Has the wedding feast paid for and fears that the survey is an excuse.]
    topics:
      the survey:
        success: >-
          $patron says that it was two days' work at most. The locals warned of $villain,
          $villain_is, but $captive seemed eager to go.
      the ribbons on the cart:
        unless: [$k-truth]
        check: [insight, persuasion]
        dc: $dc
        once: true
        success:
          text: $patron arranged the match, and admits that $captive packed food for a month.
          facts: [$k-truth]
        failure: $patron says that they are for a family occasion, and changes the subject.
  $witness:
    description: $Witness_look porter who once carried the measuring chain into $site.
    topics:
      the field notes:
        label: Puzzle out the field notes with $witness
        check: [investigation, history]
        dc: $easy
        minutes: 10
        success:
          text: $witness turns the page the right way up, and a tiny mark makes sense.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: The figures add up to a room with five corners. It needs another look.
      the missing mapmaker:
        success:
          text: $witness says that $captive could have run for the door, but ran the other way.
          facts: [$k-truth]
  $captive:
    description: $Captive_look mapmaker from $settlement.
    room: $reward
    traits: $captive_traits
    voice: $captive_voice
    attitude: friendly
    topics:
      the last six days:
        success:
          text: $captive has had a very peaceful time, and asks hopefully what day it is.
          facts: [$k-truth]
rooms:
  $twist:
    description: Chalk measurements cover the walls.
    arrival:
      text: A porter named $witness peers out of a crate, hugging a book of field notes.
  $reward:
    description: Someone has made a comfortable camp here, with a kettle.
    tasks:
      Finish the survey and bring $captive out:
        minutes: 30
        success:
          text: $captive measures the last wall twice, and gives you a copy of the map.
          items: [$place Survey]
          facts: [$k-done]
encounters:
  showdown:
    text: $Villain, $villain_is, leaves off scraping at a barred door and turns round.
    monsters: [{stat_block: $leader, name: $nickname, persona: Tired of waiting for its prey.}]
    victory: {text: Someone lifts the bar on the door of the $reward.}
quests:
  Find the Mapmaker of $place:
    text: Find $captive in $site.
    giver: $patron
    stages:
      - {text: Follow the chalk marks into $site., requires: [$k-inside]}
      - {text: Get past $villain., requires: [$k-won]}
      - {text: Bring $captive out of the $reward., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  No wedding:
    requires: [$k-done, $k-truth]
    text: >-
      $captive finds the courage to call off the wedding, and the other party weeps with relief.
      $settlement eats the feast anyway.
  Just in time:
    requires: [$k-done]
    text: $captive is back in $settlement in time for a wedding, and looks oddly glum about it.
