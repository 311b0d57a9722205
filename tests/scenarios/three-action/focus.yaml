name: Focus regains 1, 3 or 6 FP, and homebrew spends them
rules: three-action
settings: {actions: 9, max_fp: 8}
definitions:
  - {kind: spell, id: ward, everyone: true, targets: self, pools: {fp: 7}, effects: [{temp_hp: 4}]}
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, pools: {fp: 0}}
  - {id: adept, hp: 30, initiative: 10, pools: {fp: 0}, stats: {max_fp: 2}}
  - {id: rested, hp: 30, initiative: 5}
script:
  - expect: {vex: {actions: 9, fp: 0}, rested: {fp: 8}}
  - do: {actor: vex, action: focus}
    expect: {vex: {actions: 8, fp: 1}}
  - do: {actor: vex, action: ward}
    refused: cannot_afford
  - do: {actor: vex, action: focus, spend: 4}
    refused: bad_request
  - do: {actor: vex, action: focus, spend: 3}
    expect: {vex: {actions: 5, fp: 7}}
  - do: {actor: vex, action: focus, spend: 2}
    expect: {vex: {actions: 3, fp: 8}}
  - do: {actor: vex, action: ward}
    expect: {vex: {actions: 2, fp: 1, temp_hp: 4}}
  - do: {actor: vex, action: focus, spend: 3}
    refused: cannot_afford
  - do: {type: end_turn}
  - do: {actor: adept, action: focus, spend: 3}
    expect: {adept: {fp: 2}}
  - do: {type: give_turn, creature: vex}
    expect: {vex: {actions: 9, fp: 1}}
