Human:
  summary: Adaptable and driven.
  size: [medium, small]
  speed_ft: 30
  features:
    1:
      - name: Resourceful
        summary: Each Long Rest gives you Heroic Inspiration.
        triggers:
          - on: long_rest
            when: {not: {me: {has: Heroic Inspiration}}}
            steps: [{apply: Heroic Inspiration}]

      - name: Skillful
        summary: Proficiency in one skill.
        choices: [{pick: skills, among: skills, default: [perception, insight, stealth]}]

      - name: Versatile
        summary: One Origin feat.
        choices: [{pick: feats, category: origin, default: Skilled}]
