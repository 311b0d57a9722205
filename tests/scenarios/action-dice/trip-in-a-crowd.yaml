name: A tripped creature never stops on another
rules: action-dice
map: {width: 12, height: 6}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 1], initiative: 9, stats: {speed: 2}}
  - {id: juno, player: blue, hp: 30, at: [1, 1], initiative: 8}
  - {id: drone, hp: 30, at: [0, 0], initiative: 6}
  - {id: sentry, hp: 30, at: [0, 2], initiative: 3}
script:
  - do: {type: set_standing, creature: kira, reaction: trip, answer: always}
  - do: {actor: kira, action: move, path: [[1, 1], [2, 1]]}          # tripped in Juno's cell
    dice: {drone: [8, 8], kira: [1, 1]}
    answers: {drone: [trip]}
    expect: {kira: {at: [0, 1]}, sentry: {action_dice: 3}}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
    expect: {turn: juno}
  - do: {actor: juno, action: move, to: [7, 1]}         # two trips halve twice; an ally makes none
    dice: {drone: [8, 8], sentry: [8, 8], juno: [1, 1, 1, 1]}
    answers: {drone: [trip], sentry: [trip]}
    expect: {juno: {at: [2, 1]}, kira: {action_dice: 3}}
