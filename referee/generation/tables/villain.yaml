# Added where the leader of the foes can talk.
npcs:
  $villain:
    description: $Villain_is.
    room: $climax
    traits: $villain_traits
    voice: $villain_voice
    attitude: hostile
