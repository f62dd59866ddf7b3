Healer's Kit:
  summary: Ten uses. With an action, one of them makes a dying creature Stable, with no check.
  cost_cp: 500
  weight_lb: 3
  charges: 10
  actions:
    - name: Healer's Kit
      label: Stabilize {target} with the Healer's Kit
      kind: utilize
      uses: charges
      needs: a dying creature
      range_ft: 5
      targets: {others: true, when: &dying {target: {status: dying, character: true}}}
      menu_if: {some_ally: *dying}
      steps: [{stabilize: true}]
