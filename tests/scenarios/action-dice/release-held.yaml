name: Each kind of trigger
rules: action-dice
map: {width: 20, height: 10, cover: [[4, 4]]}
definitions:
  - {kind: action, id: zap, everyone: true, range: 20, uses: 1, tags: [attack], effects: [{damage: 3}]}
creatures:
  - {id: kira, player: red, hp: 60, at: [4, 4], initiative: 9,
     items: [{id: baton, damage: 1d6, held: true}, {id: bomb, damage: 4, uses: 1, traits: [throwable, consumable]}]}
  - {id: drone, hp: 30, at: [1, 3], initiative: 6, items: [{id: gun, damage: 2, range: 20, held: true}]}
  - {id: sentry, hp: 30, at: [9, 9], initiative: 3, items: [{id: gun, damage: 2, range: 20, held: true}]}
script:
  - do: {actor: kira, action: hide}
    dice: {kira: [4, 4]}
  - do: {actor: kira, action: hold, then: attack, trigger: {kind: approaches, within: 1}}
    expect: {kira: {has: [hidden, holding]}}            # waiting does not give her away
  - do: {type: end_turn}
  - do: {actor: drone, action: move, to: [7, 3]}        # struck as it passes
    dice: {kira: [5]}
    answers: {kira: [release_held]}
    expect: {drone: {hp: 25, at: [7, 3]}, kira: {lacks: [hidden, holding]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: hold, then: zap, trigger: {kind: attacks, creature: sentry}}
  - do: {type: set_standing, creature: kira, reaction: release_held, answer: always}
  - do: {type: end_turn}
  - do: {actor: drone, action: attack, target: kira}    # another creature
    expect: {kira: {hp: 58, has: [holding]}}
  - do: {type: end_turn}
  - do: {actor: sentry, action: attack, target: kira}   # after the attack; the one use is enough
    expect: {kira: {hp: 56, lacks: [holding]}, sentry: {hp: 27}}
  - do: {type: end_turn}
  - do: {actor: kira, action: zap, target: drone}
    refused: already_used
  - do: {actor: kira, action: hold, then: {action: throw, item: bomb, target: drone}, trigger: on my mark}
  - do: {type: end_turn}
  - do: {type: fire_trigger, creature: kira}            # the GM fires free text
    expect: {drone: {hp: 21}, kira: {lacks: [holding], action_dice: 2}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: move, to: [4, 6]}
  - do: {actor: kira, action: hold, then: move, trigger: moves}      # it takes the 4 cells left
  - do: {actor: kira, action: move, to: [4, 7]}
    refused: cannot_move
  - do: {type: end_turn}
  - do: {actor: drone, action: move, to: [8, 3]}        # she may think better of it
    answers: {kira: [pass]}
    expect: {kira: {at: [4, 6], has: [holding]}}
  - do: {actor: drone, action: move, to: [9, 3]}        # the cell is chosen on release
    answers: {kira: [{choice: move, to: [0, 6]}]}
    expect: {kira: {at: [0, 6], lacks: [holding]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: hold, then: observe, trigger: moves}
  - do: {actor: kira, action: observe}                  # it counts as used
    refused: already_used
  - do: {type: damage, targets: [kira], amount: 60}
    expect: {kira: {has: [down], lacks: [holding]}}
