name: Weapons, their reach and their uses, and going down
rules: action-dice
settings: {reactions: never}
map: {width: 20, height: 8, walls: [[0, 2]]}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 0], initiative: 9,
     items: [{id: hook, damage: 1d6+1, reach: 2, held: true, effects: [{condition: prone}]},
             {id: laser, damage: 2d6, range: 8, uses: 1, held: true},
             {id: knife, damage: 1d4}]}
  - {id: drone, hp: 10, temp_hp: 2, at: [2, 0], initiative: 6}
  - {id: sentry, hp: 30, at: [8, 0], initiative: 4}
  - {id: far, hp: 30, at: [9, 1], initiative: 3}
  - {id: walled, hp: 30, at: [0, 4], initiative: 2}
script:
  - do: {actor: kira, action: attack, target: sentry}   # the first weapon in hand is the default
    refused: out_of_range
  - do: {actor: kira, action: attack, target: far, item: laser}
    refused: out_of_range
  - do: {actor: kira, action: attack, target: walled, item: laser}
    refused: bad_target
  - do: {actor: kira, action: attack, target: drone, item: knife}    # stowed
    refused: bad_target
  - do: {actor: kira, action: attack, target: kira}
    refused: bad_target
  - do: {actor: kira, action: attack, target: sentry, item: laser}
    dice: {kira: [3, 4]}
    expect: {sentry: {hp: 23}, kira: {action_dice: 2}}
  - do: {actor: kira, action: improvised, target: drone}             # one of the attack type
    refused: already_used
  - do: {type: end_turn}
  - do: {actor: drone, action: attack, target: kira}    # it has no weapon
    refused: bad_target
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: attack, target: sentry, item: laser}
    refused: already_used
  - do: {actor: kira, action: attack, target: drone}
    dice: {kira: [4]}
    expect: {drone: {hp: 7, temp_hp: 0, has: [prone]}}
  - do: {type: end_turn}
  - do: {type: rest, targets: [kira]}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: attack, target: drone, item: laser}    # the rest restored its use
    dice: {kira: [6, 6, 5, 6]}
    expect: {drone: {hp: 0, has: [down]}}
  - do: {type: end_turn}
    expect: {turn: sentry}
  - do: {type: heal, targets: [drone], amount: 1}
    expect: {drone: {hp: 1, lacks: [down]}}
