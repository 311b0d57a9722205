name: Help with two tasks stands twice
rules: three-action
melees: [[wren, vex, brute]]
creatures:
  - {id: wren, player: blue, hp: 20, initiative: 20}
  - {id: vex, player: red, hp: 20, initiative: 15, items: [club]}
  - {id: brute, hp: 20, initiative: 10}
script:
  - do: {actor: wren, action: help, ally: vex, then: attack, target: brute}
    dice: {wren: [6]}
  - do: {actor: wren, action: help, ally: vex, then: shove, target: brute}
    dice: {wren: [6]}
  - do: {type: end_turn}
  - do: {actor: vex, action: attack, target: brute}
    dice: {vex: [2, 12, 3]}
    expect: {brute: {hp: 17}}
