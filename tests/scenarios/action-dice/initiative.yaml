name: Initiative is a d8 and half athletics, with ties to the higher athletics
rules: action-dice
creatures:
  - {id: kira, player: red, hp: 30, initiative: 9}
script:
  - do: {type: add, creatures: [{id: slow, hp: 5, stats: {athletics: 1}}]}
    dice: {slow: [6]}                                   # 6
  - do: {type: add, creatures: [{id: quick, hp: 5, stats: {athletics: 5}}]}
    dice: {quick: [4]}                                  # 6, and wins the tie
  - do: {type: add, creatures: [{id: lucky, hp: 5}]}
    dice: {lucky: [7]}
  - do: {type: end_turn}
    expect: {turn: lucky}
  - do: {type: end_turn}
    expect: {turn: quick}
  - do: {type: end_turn}
    expect: {turn: slow}
