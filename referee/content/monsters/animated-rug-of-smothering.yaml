Animated Rug of Smothering:
  summary: A carpet that rears up, wraps one victim and squeezes the breath out.
  size: large
  type: construct
  cr: 2
  xp: 450
  ac: 12
  hp: 27
  hit_dice: 5d10
  initiative: 4
  speed_ft: {walk: 10}
  scores: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
  senses_ft: {blindsight: 60}
  immunities:
    [poison, psychic, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  attacks:
    - name: Smother
      bonus: 5
      reach_ft: 5
      requires: {me: {grappling: false}}
      needs: its user to be holding nobody
      hit: [{damage: 2d6 + 3, type: bludgeoning}]
    - name: Smothering Hold
      bonus: 5
      reach_ft: 5
      requires: {me: {grappling: false}, target: {size_at_most: medium}}
      needs: a Medium or smaller target, and nobody held already
      hit:
        - grapple: 13
          condition: [blinded, restrained]
          triggers:
            - {on: effect_starts, steps: [{apply: Suffocating}]}
            - {on: effect_ends, steps: [{end: Suffocating}]}
            - {on: turn_start, steps: [{damage: 2d6 + 3, type: bludgeoning}]}
  traits:
    - name: Wrapped Tight
      summary: While it holds a creature, damage to it is halved, and that creature takes as much.
      triggers:
        - {on: damage_incoming, when: {me: {grappling: true}}, steps: [{reduce_damage: half}]}
        - on: damaged
          steps: [{splash_ft: 5, each: [{share_damage: true, when: {target: {grappled_by: me}}}]}]
