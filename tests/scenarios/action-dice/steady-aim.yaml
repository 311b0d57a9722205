name: Steady aim
rules: action-dice
settings: {reactions: never, attacks_per_turn: 2}
map: {width: 20, height: 8}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 0], initiative: 9,
     items: [{id: pistol, damage: 2d6, range: 10, held: true}, {id: baton, damage: 1d8, held: true}]}
  - {id: drone, hp: 90, at: [4, 0], initiative: 6}
  - {id: near, hp: 90, at: [0, 1], initiative: 3}
script:
  - do: {actor: kira, action: steady_aim}
    expect: {kira: {has: [aiming], action_dice: 2}}
  - do: {actor: kira, action: attack, target: drone}    # the better of 3 and 9
    dice: {kira: [1, 2, 4, 5]}
    expect: {drone: {hp: 81}, kira: {lacks: [aiming]}}
  - do: {actor: kira, action: steady_aim}
    refused: already_used
  - do: {actor: kira, action: improvised, target: drone}             # it was used up
    dice: {kira: [1]}
    expect: {drone: {hp: 80}}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: steady_aim}
  - do: {actor: kira, action: attack, target: near, item: baton}     # melee neither gains nor uses it
    dice: {kira: [4]}
    expect: {near: {hp: 86}, kira: {has: [aiming]}}
  - do: {type: end_turn}
    expect: {kira: {lacks: [aiming]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: steady_aim}
  - do: {actor: kira, action: move, to: [1, 0]}
    expect: {kira: {lacks: [aiming]}}
  - do: {type: end_turn}
  - do: {actor: drone, action: drop_prone}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: move, to: [0, 0]}         # moving first does no harm
  - do: {actor: kira, action: steady_aim}
  - do: {actor: kira, action: attack, target: drone}    # aim and a prone target cancel
    dice: {kira: [2, 2]}
    expect: {drone: {hp: 76}, kira: {lacks: [aiming]}}
  - do: {type: end_turn}
  - do: {actor: drone, action: stand}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: steady_aim}
  - do: {actor: kira, action: attack, target: drone, advantage: 1}   # the GM's does not stack
    dice: {kira: [6, 6, 1, 1]}
    expect: {drone: {hp: 64}}
