name: Bracing is a choice, stops at 0, and needs a die
rules: action-dice
creatures:
  - {id: kira, player: red, hp: 30, initiative: 9, stats: {might: 2}}
script:
  - do: &blast {type: damage, targets: [kira], amount: 10, types: [instantaneous]}
    expect: {kira: {hp: 20, action_dice: 3}}
  - {do: *blast, answers: {kira: [brace]}, dice: {kira: [8, 8]}, expect: {kira: {hp: 20}}}
  - {do: *blast, answers: {kira: [brace]}, dice: {kira: [1, 1]}, expect: {kira: {hp: 14}}}
  - {do: {type: adjust, creature: kira, set: {pools: {action_dice: 0}}}}
  - {do: {type: set_standing, creature: kira, answer: always}}
  - {do: *blast, expect: {kira: {hp: 4}}}
