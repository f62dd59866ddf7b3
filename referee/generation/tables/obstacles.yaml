# What bars the way from the puzzle room. Each has a way through that cannot fail for good.
riddle:
  rooms:
    $puzzle:
      description: A stone face is set in the inner door, and its lips move.
      doors:
        - {to: $twist, name: door with a face, requires: [$k-open], barred: The face waits for its answer.}
      tasks:
        Answer the stone face:
          description: $riddle
          unless: [$k-open]
          answer: $answer
          decoys: $decoys
          success: {text: The face smiles and the door swings in., facts: [$k-open], xp: $insight_xp}
          failure: The face sighs, and asks again.
        Break down the door:
          unless: [$k-open]
          check: athletics
          dc: $hard
          minutes: 10
          success: {text: The face howls as the door gives way., facts: [$k-open, $k-alarm]}
          failure: {text: The door holds. The blows boom through the walls., facts: [$k-alarm]}
lock:
  items:
    $place Key: {description: A heavy iron key., gp: 1}
  rooms:
    $puzzle:
      description: An iron gate with a big new lock shuts off the way ahead.
      doors:
        - {to: $twist, name: iron gate, requires: [$k-open], barred: The gate is locked.}
      hidden:
        Spare key:
          text: One stone is cleaner than the rest. A key lies behind it.
          unless: [$k-open]
          check: investigation
          dc: $easy
          items: [$place Key]
      tasks:
        Unlock the gate:
          unless: [$k-open]
          needs: [$place Key]
          success: {text: The key turns and sticks fast., facts: [$k-open], takes: [$place Key]}
        Pick the lock:
          unless: [$k-open]
          check: sleight of hand
          dc: $hard
          once: true
          success: {text: The lock opens with a soft click., facts: [$k-open], xp: $insight_xp}
          failure:
            text: A needle springs from the keyhole.
            harm: {severity: minor, type: poison, save: con, dc: $dc}
        Bend the bars:
          unless: [$k-open]
          check: athletics
          dc: $dc
          minutes: 10
          success: {text: The bars part with a screech., facts: [$k-open, $k-alarm]}
          failure: The bars creak, but hold.
pit:
  rooms:
    $puzzle:
      description: The floor has fallen in, and a plank bridge is drawn up on the far side.
      doors:
        - {to: $twist, name: plank bridge, requires: [$k-open], barred: The bridge is still raised.}
      tasks:
        Leap the gap and lower the bridge:
          unless: [$k-open]
          check: [athletics, acrobatics]
          dc: $dc
          once: true
          success: {text: The bridge comes down without a sound., facts: [$k-open], xp: $insight_xp}
          failure:
            text: The far edge crumbles away. It is a hard fall and a slow climb back.
            harm: {severity: minor, save: dex, dc: $dc}
        Knock the bridge loose with stones:
          unless: [$k-open]
          check: dex
          dc: $easy
          minutes: 10
          success: {text: The catch breaks and the bridge crashes down., facts: [$k-open, $k-alarm]}
          failure: The stone glances off the catch.
ward:
  facts:
    $k-rune: The ward in $site hangs on one rune, low on the left.
  rooms:
    $puzzle:
      description: A curtain of blue sparks crackles across the inner arch.
      doors:
        - {to: $twist, name: warded arch, requires: [$k-open], barred: The sparks drive you back.}
      hidden:
        Worn rune:
          text: One rune beside the arch has been rubbed smooth by many hands.
          unless: [$k-open]
          check: investigation
          dc: $easy
          facts: [$k-rune]
      tasks:
        Press the worn rune:
          requires: [$k-rune]
          unless: [$k-open]
          success: {text: The sparks wink out., facts: [$k-open], xp: $insight_xp}
        Unpick the ward:
          unless: [$k-open]
          check: [arcana, religion]
          dc: $dc
          minutes: 10
          success: {text: The sparks thin and die., facts: [$k-open], xp: $insight_xp}
          failure: {text: The ward rings like a struck bell., facts: [$k-alarm]}
rubble:
  rooms:
    $puzzle:
      description: A fall of rubble blocks the way, under one groaning beam.
      doors:
        - {to: $twist, name: gap in the rubble, requires: [$k-open], barred: Nobody could squeeze through yet.}
      tasks:
        Find the stones that are safe to move:
          unless: [$k-open]
          check: [investigation, survival]
          dc: $dc
          once: true
          minutes: 10
          success: {text: Six stones come out and leave a neat gap., facts: [$k-open], xp: $insight_xp}
          failure:
            text: The beam shifts, and stones rain down.
            harm: {severity: minor, save: dex, dc: $dc}
        Dig through the rubble:
          unless: [$k-open]
          minutes: 60
          success: {text: It takes an hour of noisy work., facts: [$k-open, $k-alarm]}
levers:
  rooms:
    $puzzle:
      description: A portcullis bars the way. Beside it are four levers and a line of writing.
      doors:
        - {to: $twist, name: portcullis, requires: [$k-open], barred: The portcullis is down.}
      tasks:
        Choose a lever:
          one_of:
            - description: >-
                From left to right the levers are iron, bone, copper and glass. The writing says,
                "I am not at either end, and I was never alive."
              answer: [copper, the copper lever, copper lever]
              decoys: [iron, bone, glass]
              <<: &lever
                unless: [$k-open]
                success: {text: The portcullis glides up., facts: [$k-open], xp: $insight_xp}
                failure: {text: A gong sounds somewhere ahead., facts: [$k-alarm]}
            - description: >-
                From left to right the levers are red, white, green and black. The writing says,
                "I stand beside white, but not beside black."
              answer: [red, the red lever, red lever]
              decoys: [white, green, black]
              <<: *lever
            - description: >-
                From left to right the levers show a sun, a fish, a crown and a moon. The writing
                says, "I am not in the sky, and neither is the one on my left."
              answer: [crown, the crown, the crown lever, crown lever]
              decoys: [sun, fish, moon]
              <<: *lever
        Heave up the portcullis:
          unless: [$k-open]
          check: athletics
          dc: $hard
          minutes: 10
          success: {text: It shrieks upward and jams there., facts: [$k-open, $k-alarm]}
          failure: It lifts an inch and drops again.
