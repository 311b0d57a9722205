name: Homebrew obeys the limits on repeats and attacks
rules: action-dice
map: {width: 12, height: 6}
definitions:
  - {kind: action, id: zap, everyone: true, range: 9, tags: [attack], effects: [{damage: 6, types: [physical]}]}
  - {kind: action, id: pulse, everyone: true, range: 9, tags: [repeatable], effects: [{damage: 6}]}
  - {kind: reaction, id: shield, trigger: damaged, targets: self, effects: [{reduce: 2}]}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 0], initiative: 9}
  - {id: drone, hp: 30, at: [1, 0], initiative: 6, abilities: [shield]}
script:
  - do: {actor: kira, action: zap, target: drone}
    dice: {drone: [1, 1]}
    answers: {drone: [dodge]}
    expect: {drone: {hp: 26}}
  - do: {actor: kira, action: unarmed, target: drone}
    refused: already_used
  - do: {type: set_standing, creature: drone, answer: always}
  - do: {actor: kira, action: pulse, target: drone}
    expect: {drone: {hp: 22, action_dice: 1}}
  - do: {actor: kira, action: pulse, target: drone}     # the shield is once between its turns
    expect: {drone: {hp: 16, action_dice: 1}}
  - do: {actor: kira, action: observe}
    refused: cannot_afford
