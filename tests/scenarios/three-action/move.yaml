name: Engaging, leaving, and the way in and out of the scene
rules: three-action
settings: {actions: 9}
definitions:
  - {kind: action, id: gust, everyone: true, range: 2, effects: [{push: 1}]}
melees: [[brute, wren]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, items: [sling]}
  - {id: brute, hp: 40, initiative: 10, items: [club]}
  - {id: archer, hp: 40, initiative: 5, items: [shortbow]}
  - {id: wren, player: blue, hp: 30, initiative: 1}
script:
  - do: {actor: vex, action: move, option: leave}
    refused: cannot_move
  - do: {actor: vex, action: move, option: enter}
    refused: cannot_move
  - do: {actor: vex, action: move, option: fly}
    refused: bad_request
  - do: {actor: vex, action: move, option: engage}
    refused: bad_target
  - do: {actor: vex, action: move, option: engage, target: archer}
    expect: {vex: {melee: [archer], actions: 8}}
  - do: {actor: vex, action: move, target: archer}
    refused: bad_target
  - do: {actor: vex, action: move, target: wren}      # an archer lashes out with bare hands
    answers: {archer: [opportunity_attack]}
    dice: {archer: [10, 3]}
    expect: {vex: {hp: 27, melee: [brute, wren]}, archer: {melee: [], reaction: 0}}
  - do: {actor: vex, action: move, option: leave}     # it may pass
    expect: {vex: {melee: []}, brute: {melee: [wren], reaction: 1}}
  - do: {actor: vex, action: gust, target: brute}
    expect: {brute: {melee: []}, wren: {melee: []}}
  - do: {actor: vex, action: move, option: exit}
    expect: {vex: {has: [absent]}}
  - do: {actor: vex, action: attack, target: brute}
    refused: out_of_range
  - do: {actor: vex, action: move, option: exit}
    refused: cannot_move
  - do: {type: end_turn}
  - do: {actor: brute, action: move, target: vex}
    refused: out_of_range
  - do: {actor: brute, action: gust, target: vex}
    refused: out_of_range
  - do: {actor: brute, action: move, target: wren}
  - do: {actor: brute, action: grapple, target: wren}
    dice: {brute: [10]}
  - do: {actor: brute, action: move, option: exit}    # it carries her off
    expect: {wren: {has: [absent, immobilized], melee: [brute]}}
  - do: {actor: brute, action: move, option: enter}
    expect: {wren: {has: [immobilized], lacks: [absent]}, brute: {lacks: [absent]}}
  - do: {type: apply_effect, targets: [wren], name: absent}
    expect: {wren: {melee: [], lacks: [immobilized]}}
  - do: {type: give_turn, creature: vex}
  - do: {actor: vex, action: move, option: enter}
    expect: {vex: {lacks: [absent], melee: []}}
