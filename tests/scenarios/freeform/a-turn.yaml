# A turn has no limits, a player's attack waits for the GM, and anything can be attempted.
rules: freeform
map: {width: 30, height: 4}
objects:
  - {id: door, kind: door, at: [20, 1], locked: true, key: key}
  - {id: safe, kind: container, at: [20, 2], locked: true}
creatures:
  - name: Ana
    player: red
    hp: 10
    at: [0, 0]
    initiative: 15
    items: [{id: pistol, damage: 1d6+1, range: 8}, bandage, {id: key}]
  - {name: Bo, player: blue, hp: 10, at: [0, 3], initiative: 5}
  - {name: Ghoul, hp: 9, at: [25, 0], initiative: 10, stats: {stride: 3}, items: [{id: claw, damage: 1d8}]}
script:
  - {do: {actor: ana, action: attack, target: ghoul}, refused: out_of_range}
  - {do: {actor: ana, action: interact, target: door}, refused: out_of_range}
  - {do: {actor: ana, action: move, to: [17, 0]}, expect: {ana: {move: 0}}}
  - {do: {actor: ana, action: attack, target: ghoul}, answers: {ana: [miss]}, expect: {ghoul: {hp: 9}, ana: {action: 0}}}
  - {do: {actor: ana, action: attack, target: ghoul}, answers: {ana: [hit]}, dice: {ana: [4]}, expect: {ghoul: {hp: 4}}}
  - {do: {actor: ana, action: move, to: [19, 1]}, expect: {ana: {at: [19, 1]}}}
  - {do: {actor: ana, action: move, to: [20, 1]}, refused: true}
  - {do: {actor: ana, action: interact, target: door}}
  - {do: {actor: ana, action: move, to: [20, 1]}, expect: {ana: {at: [20, 1]}}}
  - {do: {actor: bo, action: attempt}, refused: bad_request}
  - {do: {actor: bo, action: attempt, text: I shout a warning.}, answers: {bo: [works]}, expect: {bo: {action: 0}}}
  - {do: {type: end_turn}}
  - {do: {actor: ghoul, action: move, to: [21, 0]}, refused: out_of_range}
  - {do: {actor: ghoul, action: move, to: [22, 0]}}
  - {do: {actor: ghoul, action: move, to: [21, 0]}}
  - {do: {actor: ghoul, action: attack, target: ana}, dice: {ghoul: [6]}, expect: {ana: {hp: 4}}}
  - {do: {type: end_turn}}
  - {do: {actor: bo, action: attack, target: ghoul}, refused: bad_target}
  - {do: {actor: bo, action: use_item}, refused: bad_target}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: use_item}, dice: {ana: [3]}, expect: {ana: {hp: 7}}}
  - {do: {actor: ana, action: use_item}, refused: bad_target}
