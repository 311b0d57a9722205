name: Shoving by degrees and directions
rules: dc20
map: {width: 14, height: 14, walls: [[8, 5]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [4, 5], initiative: 20, traits: [martial]}
  - {id: orc, hp: 10, at: [5, 5], initiative: 10}
  - {id: giant, hp: 10, at: [1, 4], size: huge, initiative: 5}
script:
  - {do: {actor: ana, action: shove, target: giant}, refused: bad_target}
  - {do: {actor: ana, action: shove, target: orc, option: up}, refused: bad_request}
  - do: {actor: ana, action: shove, target: orc}
    dice: {ana: [10], orc: [10]}
    expect: {orc: {at: [5, 5]}}
  - do: {actor: ana, action: shove, target: orc}  # the defender's natural 20 holds
    dice: {ana: [19, 19], orc: [20]}
    expect: {orc: {at: [5, 5]}}
  - do: {actor: ana, action: shove, target: orc}  # four Spaces, but the wall is in the way
    dice: {ana: [18, 18, 18], orc: [2]}
    expect: {orc: {at: [7, 5], lacks: [prone]}, ana: {ap: 1}}
  - {do: {actor: ana, action: shove, target: orc}, refused: out_of_range}
  - do: {type: adjust, creature: orc, set: {at: [5, 5]}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: shove, target: orc, option: left}  # it faces west
    dice: {ana: [15], orc: [10]}
    expect: {orc: {at: [5, 7]}}
  - do: {type: adjust, creature: orc, set: {at: [5, 5]}}
  - do: {actor: ana, action: shove, target: orc, option: right}
    dice: {ana: [18, 18], orc: [2]}
    answers: {ana: [{choice: push, amount: 1}]}
    expect: {orc: {at: [5, 4]}}
  - do: {actor: ana, action: shove, target: orc}  # the only Space is given up
    dice: {ana: [11, 11, 11], orc: [10]}
    answers: {ana: [prone]}
    expect: {orc: {at: [5, 4], has: [prone]}}
