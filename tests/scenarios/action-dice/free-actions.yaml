name: Interacting, unlocking, picking up and dropping
rules: action-dice
map: {width: 10, height: 6, walls: [[2, 0], [2, 2], [2, 3], [2, 4], [2, 5], [1, 0]]}
objects:
  - {id: hatch, kind: door, at: [2, 1], locked: true, key: keycard}
  - {id: locker, kind: container, at: [0, 2], items: [{id: torch}, {id: cutter, damage: 1d8, hands: 2}]}
  - {id: safe, kind: container, at: [0, 0], locked: true, key: Orion, items: [{id: chip}]}
  - {id: lever, at: [8, 4]}
creatures:
  - {id: kira, player: red, hp: 10, max_hp: 30, at: [1, 1], initiative: 9,
     items: [{id: baton, damage: 1d8, held: true}, keycard, {id: patch, uses: 2, effects: [{heal: 5}]}]}
  - {id: juno, player: blue, hp: 10, max_hp: 30, at: [0, 1], initiative: 6}
script:
  - do: {actor: kira, action: interact, target: lever}
    refused: out_of_range
  - do: {actor: kira, action: pick_up, target: locker}  # closed
    refused: bad_target
  - do: {actor: kira, action: unlock, target: locker}   # she has no key to it
    refused: forbidden
  - do: {actor: kira, action: unlock, target: safe}     # neither key nor code
    refused: forbidden
  - do: {actor: kira, action: interact, target: hatch}  # a locked door stays shut
  - do: {actor: kira, action: move, to: [3, 1]}
    refused: true
  - do: {actor: kira, action: unlock, target: hatch}    # each is free once; this also opens
    expect: {kira: {action_dice: 3}}
  - do: {actor: kira, action: unlock, target: hatch}    # it is open
    refused: bad_target
  - do: {actor: kira, action: move, path: [[2, 1], [3, 1], [2, 1], [1, 1]]}
  - do: {actor: kira, action: interact, target: locker}
    expect: {kira: {action_dice: 2}}
  - do: {actor: kira, action: pick_up, target: locker, item: cutter}  # no hands for it, so stowed
    expect: {kira: {holds: [baton], action_dice: 2}}
  - do: {actor: kira, action: pick_up, item: torch}
    expect: {kira: {holds: [baton, torch], action_dice: 1}}
  - do: {actor: kira, action: drop, to: [3, 1]}
    refused: out_of_range
  - do: {actor: kira, action: drop, to: [1, 0]}         # a wall
    refused: bad_target
  - do: {actor: kira, action: drop}                     # her weapon, in her own cell
    expect: {kira: {holds: [torch], action_dice: 1}}
  - do: {actor: kira, action: drop, item: torch, to: [2, 1]}
    expect: {kira: {holds: [], action_dice: 0}}
  - do: {actor: kira, action: interact}
    refused: cannot_afford
  - do: {actor: kira, action: drop_prone}               # the first needs no die
    expect: {kira: {has: [prone]}}
  - do: {type: end_turn}
  - do: {actor: juno, action: drop}
    refused: bad_target
  - do: {actor: juno, action: pick_up, item: torch}     # two cells away
    refused: bad_target
  - do: {actor: juno, action: pick_up}
    expect: {juno: {holds: [baton], action_dice: 3}}
  - do: {actor: juno, action: unlock, target: safe, text: vega}
  - do: {actor: juno, action: pick_up, item: chip}
    refused: bad_target
  - do: {actor: juno, action: unlock, target: safe, text: " orion"}
    expect: {juno: {action_dice: 2}}
  - do: {actor: juno, action: pick_up, item: chip}
    expect: {juno: {holds: [baton, chip], action_dice: 1}}
  - do: {type: end_turn}
  - do: {actor: kira, action: interact, item: cutter}   # free again: she draws it
    expect: {kira: {holds: [cutter], action_dice: 3}}
  - do: {actor: kira, action: interact, item: patch}
    expect: {kira: {hp: 15, action_dice: 2}}
  - do: {actor: kira, action: interact, item: patch, target: juno}
    expect: {juno: {hp: 15}, kira: {action_dice: 1}}
  - do: {actor: kira, action: interact, item: patch}
    refused: already_used
  - do: {actor: kira, action: interact, item: cutter}
    expect: {kira: {holds: [], action_dice: 0}}
