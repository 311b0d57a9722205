name: One free interaction a turn, locks, traps and potions
rules: srd5
settings: {reactions: never}
map: {width: 12, height: 8}
objects:
  - {id: gate, kind: door, at: [3, 2], locked: true, dc: 12}
  - {id: chest, kind: container, at: [1, 2], locked: true, key: brass_key, items: [{id: knife, damage: 1d4}]}
  - {id: darts, kind: trap, at: [2, 1], dc: 14, effects: [{damage: 3}]}
  - {id: blade, kind: trap, at: [1, 1], dc: 14, effects: [{damage: 3}]}
  - {id: hatch, kind: door, at: [3, 3], locked: true}
creatures:
  - id: ana
    player: red
    hp: 10
    max_hp: 20
    at: [2, 2]
    initiative: 20
    stats: {thieves_tools: 2}
    items: [{id: brass_key}, {id: picks, traits: [thieves_tools]}, {id: staff, damage: 1d6, hands: 2, held: true},
            {id: tonic, traits: [consumable], effects: [{heal: 4}]}, {id: salve, traits: [consumable], effects: [{heal: 2}]}]
  - {id: bo, player: blue, hp: 1, max_hp: 10, at: [2, 3], initiative: 15}
  - {id: orc, hp: 10, at: [10, 6], initiative: 10}
script:
  - {do: {actor: ana, action: interact, option: unlock, target: chest}, expect: {ana: {action: 1}}}
  - {do: {actor: ana, action: interact, target: chest}, expect: {ana: {action: 0}}}
  - {do: {actor: ana, action: interact, option: pick_up, target: chest}, refused: cannot_afford}
  - {do: {actor: ana, action: interact, option: drop}, expect: {ana: {holds: []}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: interact, option: pick_up, target: chest}, expect: {ana: {holds: [knife]}}}
  - {do: {actor: ana, action: interact, target: staff}, expect: {ana: {holds: [knife]}}}  # no hands for it
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: interact, option: draw, item: staff}, expect: {ana: {holds: [staff]}}}
  - {do: {actor: ana, action: interact, option: unlock, target: gate}, dice: {ana: [9]}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: interact, target: gate}}
  - {do: {actor: ana, action: move, to: [3, 2]}, refused: cannot_move}
  - {do: {actor: ana, action: interact, option: unlock, target: gate}, dice: {ana: [10]}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: interact, target: gate}}
  - {do: {actor: ana, action: move, path: [[3, 2], [2, 2]]}}
  - {do: {actor: ana, action: interact, option: disarm, target: darts}, dice: {ana: [8]}, expect: {ana: {hp: 10}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: interact, option: disarm, target: darts}, dice: {ana: [7]}, expect: {ana: {hp: 7}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: interact, option: disarm, target: blade}, dice: {ana: [12]}}
  - {do: {actor: ana, action: move, to: [1, 1]}, expect: {ana: {hp: 7}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: use_item, target: bo}, refused: out_of_range}
  - {do: {actor: ana, action: use_item, item: tonic}, expect: {ana: {hp: 11, action: 0}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: use_item, item: tonic}, refused: bad_target}
  - {do: {actor: ana, action: move, to: [2, 2]}}
  - {do: {actor: ana, action: use_item, target: bo}, expect: {bo: {hp: 3}}}
  - {do: {actor: ana, action: interact, option: give, item: staff, target: bo}, expect: {bo: {holds: [staff]}}}
  - {do: {type: end_turn}}
  - {do: {actor: bo, action: interact, option: stow}, expect: {bo: {holds: []}}}
  - {do: {actor: bo, action: interact, option: unlock, target: hatch}, refused: forbidden}
  - {do: {actor: bo, action: interact, option: force, target: hatch}, dice: {bo: [14]}}
  - {do: {actor: bo, action: move, to: [3, 3]}, refused: cannot_move}
  - {do: {type: give_turn, creature: bo}}
  - {do: {actor: bo, action: interact, option: force, target: hatch}, dice: {bo: [15]}}
  - {do: {actor: bo, action: move, to: [3, 3]}, expect: {bo: {at: [3, 3]}}}
