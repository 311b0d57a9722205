name: Tackles need a straight run-up
rules: dc20
map: {width: 14, height: 14}
creatures:
  - {id: ana, player: red, hp: 10, at: [3, 5], initiative: 20}
  - {id: orc, hp: 10, at: [5, 5], initiative: 10}
  - {id: ogre, hp: 10, at: [4, 10], size: large, initiative: 5}
script:
  - do: {actor: ana, action: move, to: [4, 5]}
  - {do: {actor: ana, action: tackle, target: orc}, refused: forbidden}  # one Space
  - do: {actor: ana, action: move, path: [[3, 4], [3, 5], [4, 5]]}
  - {do: {actor: ana, action: tackle, target: orc}, refused: forbidden}  # bent
  - do: {actor: ana, action: move, path: [[4, 4], [4, 3], [4, 4], [4, 5]]}
  - do: {actor: ana, action: tackle, target: orc}  # it may be on any side
    dice: {ana: [10], orc: [10]}
    expect: {ana: {ap: 1}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: move, to: [4, 9]}
  - {do: {actor: ana, action: tackle, target: ogre}, refused: bad_target}
  - do: {type: adjust, creature: ana, set: {at: [2, 5]}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: move, to: [3, 5]}
  - do: {actor: ana, action: move, to: [4, 5]}  # two moves make one run-up
  - do: {actor: ana, action: tackle, target: orc}
    dice: {ana: [10], orc: [10]}
    expect: {ana: {at: [4, 5], ap: 2, lacks: [prone]}, orc: {at: [5, 5], lacks: [grappled]}}
  - {do: {actor: ana, action: tackle, target: orc}, refused: forbidden}  # the run-up is spent
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: move, path: [[3, 5], [2, 5], [3, 5], [4, 5]]}
  - do: {actor: ana, action: tackle, target: orc}
    dice: {ana: [16], orc: [10]}
    expect: {ana: {at: [6, 5], has: [prone]}, orc: {at: [7, 5], has: [prone, grappled]}}
