name: A guard lasts when the ally moves away
rules: three-action
melees: [[vex, wren, brute]]
creatures:
  - {id: vex, player: red, hp: 20, initiative: 9}
  - {id: wren, player: blue, hp: 20, initiative: 8}
  - {id: brute, hp: 20, initiative: 5}
script:
  - do: {actor: vex, action: defend, target: wren}
  - do: {type: end_turn}
  - do: {actor: wren, action: move, option: leave}
    expect: {wren: {has: [guarded]}}
