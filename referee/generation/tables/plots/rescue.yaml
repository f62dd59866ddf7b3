title: {one_of: [The Prisoner of $site, A Ransom at $site]}
premise: >-
  Three nights ago, $foes carried off $captive from $settlement. $patron has led you to $site, and
  will pay $fee_gp gp for a safe return.
facts:
  $k-truth:
    text: $patron owed money to $villain, and $captive was taken as a pledge for the debt.
    secret: true
  $k-edge: $villain sits facing away from the door of the $climax, counting the ransom in advance.
  $k-done: The party freed $captive from $villain in $site.
npcs:
  $patron:
    secrets: [Borrowed from $villain and could not pay.]
    topics:
      the kidnapping:
        success: >-
          $patron says that the $foes passed six richer houses to take $captive. Their leader is
          $villain, $villain_is.
      the ransom note:
        unless: [$k-truth]
        check: [insight, persuasion]
        dc: $dc
        once: true
        success:
          text: $patron hands over the note at last. It is not a demand but a bill.
          facts: [$k-truth]
        failure: $patron claims to have burnt the note, and looks away.
  $witness:
    description: $Witness_look cook, once a prisoner of the $foes in $site.
    topics:
      the chain:
        label: Free $witness from the chain
        check: [athletics, sleight of hand]
        dc: $easy
        success:
          text: The shackle opens. $witness whispers how to catch $villain unawares.
          facts: [$k-edge]
          attitudes: {$witness: friendly}
        failure: The shackle holds for now.
      the other prisoner:
        success:
          text: $witness says that $captive is alive in the $reward, and has heard the $foes say why.
          facts: [$k-truth]
  $captive:
    description: $Captive_is
    room: $reward
    traits: $captive_traits
    voice: $captive_voice
    attitude: friendly
    topics:
      the ordeal:
        success: $captive is bruised and hungry, and wants to know why the $foes chose that house.
rooms:
  $twist:
    description: An iron ring is set in the wall, beside a cooking pot.
    arrival:
      text: The prisoner chained to the ring is not $captive, but a cook named $witness.
  $reward:
    tasks:
      Lead $captive home:
        success: {text: $captive leans on your arm all the way out., facts: [$k-done]}
encounters:
  showdown:
    text: $villain, $villain_is, looks up. "You don't look like my money."
    monsters: [{stat_block: $leader, npc: $villain, persona: $villain_traits}]
    victory: {text: A voice calls for help from the $reward.}
quests:
  Rescue the Prisoner of $place:
    text: Bring $captive out of $site alive.
    giver: $patron
    stages:
      - {text: Get inside $site., requires: [$k-inside]}
      - {text: Defeat $villain., requires: [$k-won]}
      - {text: Lead $captive home from the $reward., requires: [$k-done]}
    reward: {gp: $fee_gp, xp: $quest_xp, attitudes: {$patron: friendly}}
endings:
  The debt confessed:
    requires: [$k-done, $k-truth]
    text: >-
      $captive comes home to $settlement. That night at the $inn, $patron confesses the debt, and
      is forgiven sooner than anyone expected.
  Home again:
    requires: [$k-done]
    text: $captive comes home to $settlement. $patron pays quickly, and meets nobody's eye.
