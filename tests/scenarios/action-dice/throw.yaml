name: Throwing
rules: action-dice
settings: {reactions: never}
map: {width: 20, height: 8, walls: [[0, 3]]}
objects:
  - {id: console, at: [2, 2], hp: 20}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 0], initiative: 9, stats: {melee: 4},
     items: [{id: knife, damage: 2d6, traits: [throwable], held: true},
             {id: baton, damage: 3d8, held: true}, {id: flare}, {id: brick},
             {id: bomb, damage: 10, traits: [throwable, consumable]}]}
  - {id: drone, hp: 40, at: [6, 0], initiative: 6}
  - {id: far, hp: 30, at: [7, 3], initiative: 3}
script:
  - do: {actor: kira, action: throw, target: far}
    refused: out_of_range
  - do: {actor: kira, action: throw, to: [7, 0]}
    refused: out_of_range
  - do: {actor: kira, action: throw, to: [0, 3]}        # a wall
    refused: bad_target
  - do: {actor: kira, action: throw, target: drone, item: anvil}
    refused: bad_target
  - do: {actor: kira, action: attack, target: drone}    # throwable, but an attack does not throw it
    refused: out_of_range
  - do: {actor: kira, action: throw, target: drone}     # by the knife's own rules
    dice: {kira: [3, 4]}
    expect: {drone: {hp: 33}, kira: {holds: [baton], action_dice: 2}}
  - do: {actor: kira, action: improvised, target: drone}             # that was her attack
    refused: already_used
  - do: {actor: kira, action: throw, item: flare, to: [1, 1]}        # and her throw
    refused: already_used
  - do: {type: end_turn}
  - do: {actor: drone, action: throw, target: kira}     # it carries nothing
    refused: bad_target
  - do: {actor: drone, action: pick_up, item: knife}    # the knife lies at its feet
    expect: {drone: {holds: [knife]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: throw, item: flare, to: [5, 0]}        # a toss is no attack
    expect: {kira: {action_dice: 2}, drone: {hp: 33}}
  - do: {actor: kira, action: improvised, target: drone}
    dice: {kira: [1]}
    expect: {drone: {hp: 30}}
  - do: {type: end_turn}
  - do: {actor: drone, action: pick_up, item: flare}
    expect: {drone: {holds: [knife, flare]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: throw, target: drone}     # the baton is not throwable: d4 + 2
    dice: {kira: [3]}
    expect: {drone: {hp: 25}, kira: {holds: []}}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: throw, target: drone, item: bomb}
    expect: {drone: {hp: 15}}
  - do: {type: end_turn}
  - do: {actor: drone, action: pick_up, item: bomb}     # it was consumed
    refused: bad_target
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: throw, target: console, item: brick}   # meant to damage something
    dice: {kira: [2]}
  - do: {actor: kira, action: improvised, target: drone}
    refused: already_used
