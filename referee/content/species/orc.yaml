Orc:
  summary: Tireless, and hard to put down.
  size: medium
  speed_ft: 30
  senses_ft: {darkvision: 120}
  features:
    1:
      - name: Adrenaline Rush
        summary: Dash as a Bonus Action, and gain your Proficiency Bonus in Temporary Hit Points.
        resources: {Adrenaline Rush: {uses: pb, short_rest: all}}
        actions:
          - name: Adrenaline Rush
            cost: bonus
            kind: dash
            uses: Adrenaline Rush
            steps: [{dash: true}, {temp_hp: pb}]

      - name: Relentless Endurance
        summary: Once a day, stay at 1 Hit Point when you would drop to 0 but not die outright.
        actions:
          - name: Relentless Endurance
            cost: free
            per_day: 1
            order: always
            trigger: {on: dropping}
            steps: [{stay_at_hp: 1}]
