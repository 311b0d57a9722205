name: Disarming, holding on and letting go
rules: five-ap
map: {width: 6, height: 6}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20, stats: {power: 2}}
  - {id: orc, hp: 18, at: [1, 0], initiative: 10, stats: {power: 3, agility: 1}, items: [medium]}
  - {id: imp, hp: 5, at: [5, 5], initiative: 5}
script:
  - {do: {actor: ana, action: disarm, target: imp}, refused: out_of_range}
  - {do: {actor: ana, action: grapple, target: imp}, refused: out_of_range}
  - do: {actor: ana, action: disarm, target: orc}    # 12 against its best, power: 12
    dice: {ana: [10], orc: [9]}
    expect: {orc: {holds: [medium]}}
  - do: {actor: ana, action: disarm, target: orc}    # it may choose agility: 10
    dice: {ana: [10], orc: [9]}
    answers: {orc: [agility]}
    expect: {orc: {holds: []}, ana: {ap: 1}}
  - {do: {actor: ana, action: release}, refused: bad_target}
  - {do: {actor: ana, action: escape}, refused: bad_target}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: disarm, target: ana}, refused: bad_target}       # she holds nothing
  - {do: {actor: orc, action: interact, target: medium}, expect: {orc: {holds: [medium]}}}
  - do: {actor: orc, action: grapple, target: ana}
    dice: {orc: [20], ana: [1]}
    expect: {ana: {has: [grappled]}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: move, to: [0, 1]}, refused: cannot_move}
  - do: {actor: ana, action: escape}                 # a tie holds her
    dice: {ana: [11], orc: [10]}
    expect: {ana: {has: [grappled], ap: 3}}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: release}, expect: {orc: {ap: 5}, ana: {lacks: [grappled]}}}
