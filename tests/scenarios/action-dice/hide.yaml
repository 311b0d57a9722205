name: Hiding from each observer
rules: action-dice
settings: {reactions: never}
map: {width: 14, height: 10, cover: [[1, 0], [1, 1]], walls: [[10, 6], [10, 7], [10, 8]]}
creatures:
  - {id: kira, player: red, hp: 40, at: [3, 0], initiative: 9, stats: {stealth: 2},
     items: [{id: pistol, damage: 1, range: 20, held: true}, smoke]}
  - {id: dull, hp: 30, at: [6, 0], initiative: 6, stats: {observation: 10},
     items: [{id: gun, damage: 1, range: 20, held: true}]}
  - {id: keen, hp: 30, at: [6, 1], initiative: 4, stats: {observation: 11},
     items: [{id: gun, damage: 1, range: 20, held: true}]}
script:
  - do: {actor: kira, action: hide}                     # in the open
    refused: forbidden
  - do: {actor: kira, action: move, to: [1, 0]}
  - do: {actor: kira, action: hide}                     # 9 is not enough for either
    dice: {kira: [3, 4]}
    expect: {kira: {lacks: [hidden], action_dice: 2}}
  - do: {actor: kira, action: hide}
    refused: already_used
  - do: {type: end_turn}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: hide}                     # 10 equals one, and misses the other
    dice: {kira: [4, 4]}
    expect: {kira: {has: [hidden]}}
  - do: {actor: kira, action: move, to: [1, 1]}         # still in cover
    expect: {kira: {has: [hidden]}}
  - do: {type: end_turn}
  - do: {actor: dull, action: attack, target: kira}
    refused: bad_target
  - do: {type: end_turn}
  - do: {actor: keen, action: attack, target: kira}
    expect: {kira: {hp: 39, has: [hidden]}}
  - do: {type: end_turn}
  - do: {actor: kira, action: attack, target: dull}     # attacking ends it
    expect: {kira: {lacks: [hidden]}}
  - do: {actor: kira, action: hide}
    dice: {kira: [8, 8]}
    expect: {kira: {has: [hidden]}}
  - do: {actor: kira, action: move, path: [[2, 1], [3, 1], [2, 0]]}  # so does a step away from cover
    expect: {kira: {at: [2, 0], lacks: [hidden]}}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: move, to: [3, 3]}
  - do: {actor: kira, action: interact, item: smoke}    # a way to be obscured
  - do: {actor: kira, action: hide}
    dice: {kira: [8, 8]}
    expect: {kira: {has: [hidden, obscured]}}
  - do: {type: end_effect, creature: kira, effect: obscured}
    expect: {kira: {lacks: [hidden]}}
  - do: {type: end_turn}
  - do: {type: adjust, creature: kira, set: {at: [11, 7]}}
  - do: {type: adjust, creature: dull, set: {at: [8, 7]}}
  - do: {type: adjust, creature: keen, set: {at: [13, 7]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: hide}                     # a wall hides her from its far side only
    dice: {kira: [8, 8]}
    expect: {kira: {has: [hidden]}}
  - do: {type: give_turn, creature: keen}
  - do: {actor: keen, action: attack, target: kira}
    expect: {kira: {hp: 38}}
  - do: {type: give_turn, creature: dull}
  - do: {actor: dull, action: move, to: [11, 5]}        # until someone walks round it
    expect: {kira: {lacks: [hidden]}}
