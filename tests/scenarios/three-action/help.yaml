name: Help, good and bad
rules: three-action
settings: {actions: 6}
melees: [[wren, vex, brute, imp]]
creatures:
  - {id: wren, player: blue, hp: 30, initiative: 20}
  - {id: vex, player: red, hp: 30, initiative: 15, items: [sword]}
  - {id: brute, hp: 99, initiative: 10, stats: {dex: 5, armor: 5}}
  - {id: imp, hp: 99, initiative: 5}
  - {id: tam, player: blue, hp: 30, initiative: 1}
script:
  - do: {actor: wren, action: help, ally: tam, then: attack, target: brute}
    refused: out_of_range
  - do: {actor: wren, action: help, ally: wren, then: attack, target: brute}
    refused: bad_target
  - do: {actor: wren, action: help, ally: vex, then: focus}      # it takes no check
    refused: bad_request
  - do: {actor: wren, action: help, ally: vex}
    refused: bad_request
  - do: {actor: wren, action: help, ally: vex, then: attack, target: brute}   # 4 under 15
    dice: {wren: [11]}
    expect: {wren: {actions: 5}, vex: {lacks: [helped, hindered]}}
  - do: {actor: wren, action: help, target: vex, then: {action: attack, target: brute}}   # 5 over
    dice: {wren: [20]}
    expect: {vex: {has: [helped]}}
  - do: {type: end_turn}
  - do: {actor: vex, action: attack, target: imp}     # another task
    dice: {vex: [9]}
  - do: {actor: vex, action: shove, target: brute}
    dice: {vex: [9]}
    expect: {vex: {has: [helped]}}
  - do: {actor: vex, action: attack, target: brute}   # 19 and 1 meet DR 20
    dice: {vex: [2, 19, 4]}
    expect: {brute: {hp: 95}, vex: {lacks: [helped]}}
  - do: {type: give_turn, creature: wren}
  - do: {actor: wren, action: help, ally: vex, then: attack, target: brute}   # 5 under
    dice: {wren: [10]}
    expect: {vex: {has: [hindered]}}
  - do: {type: end_turn}
  - do: {type: adjust, creature: vex, set: {stats: {str: 1}}}
  - do: {actor: vex, action: attack, target: brute}   # disadvantage, and no more
    dice: {vex: [20, 19, 4]}
    expect: {brute: {hp: 91}, vex: {lacks: [hindered]}}
  - do: {type: give_turn, creature: wren}
  - do: {actor: wren, action: help, ally: vex, then: attack, target: brute}   # 10 under
    dice: {wren: [5]}
  - do: {type: end_turn}
  - do: {actor: vex, action: attack, target: brute}   # now -1 as well
    dice: {vex: [20, 19]}
    expect: {brute: {hp: 91}}
  - do: {type: give_turn, creature: wren}
  - do: {actor: wren, action: help, target: vex, then: grapple}   # the first enemy: 15 less 5
    dice: {wren: [10]}
    expect: {vex: {has: [helped]}}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: wren}
    expect: {vex: {lacks: [helped]}}
