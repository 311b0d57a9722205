name: Investigating, and the bonus of a critical success
rules: three-action
settings: {actions: 9}
melees: [[vex, brute]]
objects:
  - {id: hatch, kind: door, hidden: true, dc: 14}
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {arcana: 5}, items: [sword]}
  - {id: brute, hp: 40, initiative: 10}
script:
  - do: {actor: vex, action: investigate, option: juggling}
    refused: bad_request
  - do: {actor: vex, action: investigate, target: nobody}
    refused: bad_target
  - do: {actor: vex, action: investigate, option: knowledge, target: brute}
    dice: {vex: [9]}
    expect: {vex: {actions: 8}}
  - do: {actor: vex, action: investigate, option: knowledge, text: the runes}
    dice: {vex: [1]}
    answers: {gm: [{choice: tell, text: They are harmless.}]}
  - do: {actor: vex, action: investigate, option: arcana, text: the runes, dc: 11}   # 9 over
    dice: {vex: [15]}
    answers: {gm: [irrelevant]}
    expect: {vex: {lacks: [informed]}}
  - do: {actor: vex, action: investigate, option: arcana, text: the runes}
    dice: {vex: [15]}
    expect: {vex: {has: [informed]}}
  - do: {actor: vex, action: attack, target: brute}   # 8 and 2
    dice: {vex: [8, 3]}
    expect: {brute: {hp: 37}, vex: {lacks: [informed]}}
