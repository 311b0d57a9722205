name: A readied action is taken just after its trigger, or kept
rules: three-action
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, items: [sword]}
  - {id: brute, hp: 40, initiative: 10, items: [club]}
  - {id: imp, hp: 40, initiative: 5, items: [sling]}
script:
  - do: {actor: vex, action: ready, then: attack}
    refused: bad_request
  - do: {actor: vex, action: ready, trigger: moves, then: ready}
    refused: bad_request
  - do: {actor: vex, action: ready, trigger: moves, then: focus, spend: 2}
    refused: forbidden
  - do: {actor: vex, action: ready, trigger: moves, then: {action: attack, target: nobody}}
    refused: bad_target
  - do: {actor: vex, action: ready, trigger: approaches, then: attack}
    expect: {vex: {actions: 2, has: [readied]}}
  - do: {type: end_turn}
  - do: {type: set_standing, creature: vex, reaction: opportunity_attack, answer: never}
  - do: {actor: brute, action: move, target: vex}     # ignored
    expect: {vex: {reaction: 1, has: [readied]}}
  - do: {type: end_turn}
  - do: {actor: imp, action: move, target: vex}
    answers: {vex: [release_readied]}
    dice: {vex: [10, 5]}
    expect: {imp: {hp: 35}, vex: {actions: 2, reaction: 0, lacks: [readied]}}
  - do: {type: end_turn}
  - do: {actor: vex, action: ready, trigger: {kind: attacks, creature: imp}, then: {action: shove, target: brute}}
  - do: {type: set_standing, creature: vex, reaction: release_readied, answer: always}
  - do: {type: end_turn}
  - do: {actor: brute, action: attack, target: vex}   # not the one awaited
    dice: {brute: [5]}
  - do: {type: end_turn}
  - do: {actor: imp, action: attack, target: vex}
    dice: {imp: [5], vex: [10]}
    expect: {brute: {has: [prone]}}
  - do: {type: end_turn}
  - do: {actor: vex, action: ready, trigger: the bell rings, then: defend}
  - do: {type: end_turn}
  - do: {type: fire_trigger, creature: vex}
    expect: {vex: {has: [guarded], reaction: 0}}
  - do: {type: give_turn, creature: vex}
  - do: {actor: vex, action: ready, trigger: moves, then: attack}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: vex}
    expect: {vex: {lacks: [readied]}}
