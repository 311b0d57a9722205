name: Which defence meets which damage
rules: action-dice
map: {width: 12, height: 6}
objects:
  - {id: cable, kind: trap, at: [0, 1], effects: [{damage: 9, types: [instantaneous]}]}
creatures:
  - {id: gunner, hp: 30, at: [5, 0], initiative: 12,
     items: [{id: gun, damage: 10, range: 9, types: [physical], held: true}]}
  - {id: miner, hp: 30, at: [5, 1], initiative: 11,
     items: [{id: laser, damage: 10, range: 9, types: [physical, instantaneous], held: true}]}
  - {id: psion, hp: 30, at: [5, 2], initiative: 10,
     items: [{id: screamer, damage: 10, range: 9, types: [mental], held: true}]}
  - {id: kira, player: red, hp: 99, at: [0, 0], initiative: 9, stats: {acrobatics: 1, might: 2, endurance: 3}}
script:
  - do: {type: set_standing, creature: kira, answer: always}         # she takes whatever is offered
  - do: {actor: gunner, action: attack, target: kira}   # dodge, with acrobatics
    dice: {kira: [2, 2]}
    expect: {kira: {hp: 94, action_dice: 2}}
  - do: {type: end_turn}
  - do: {actor: miner, action: attack, target: kira}    # brace, with might: it cannot be dodged
    dice: {kira: [2, 2]}
    expect: {kira: {hp: 90, action_dice: 1}}
  - do: {type: end_turn}
  - do: {actor: psion, action: attack, target: kira}    # withstand, with endurance
    dice: {kira: [2, 2]}
    expect: {kira: {hp: 87, action_dice: 0}}
  - do: {type: damage, targets: [kira], amount: 7, types: [mental]}  # no dice left
    expect: {kira: {hp: 80}}
  - do: {type: end_turn}
    expect: {kira: {action_dice: 3}}
  - do: {type: damage, targets: [kira], amount: 5, types: [physical]}   # not an attack
    expect: {kira: {hp: 75, action_dice: 3}}
  - do: {actor: kira, action: move, to: [0, 1]}         # any source, and down to 0 only
    dice: {kira: [8, 8]}
    expect: {kira: {hp: 75, action_dice: 2}}
  - do: {type: damage, targets: [kira], amount: 10, types: [instantaneous, mental]}
    dice: {kira: [1, 1]}                                # brace again, and one defence only
    expect: {kira: {hp: 69, action_dice: 1}}
  - do: {type: adjust, creature: kira, set: {pools: {action_dice: 4}}}
  - do: {type: damage, targets: [kira], amount: 6, types: [mental]}
    dice: {kira: [8, 8]}
  - do: {type: damage, targets: [kira], amount: 6, types: [mental]}  # withstand again
    dice: {kira: [1, 1]}
    expect: {kira: {hp: 68, action_dice: 2}}
  - do: {type: end_turn}
  - do: {actor: gunner, action: attack, target: kira}
    dice: {kira: [8, 8]}
  - do: {actor: gunner, action: attack, target: kira, force: true}   # dodge again
    dice: {kira: [1, 1]}
    expect: {kira: {hp: 61, action_dice: 0}}
  - do: {type: adjust, creature: kira, set: {hp: 0, pools: {action_dice: 3}}}
  - do: {type: damage, targets: [kira], amount: 6, types: [mental]}  # no reactions when down
    expect: {kira: {action_dice: 3, has: [down]}}
