name: Other ways to word an assist, an escape, a hold, a throw and an unlock
rules: action-dice
settings: {action_dice: 5}
map: {width: 8, height: 8}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 0], initiative: 9, stats: {acrobatics: 4},
     items: [{id: dart, damage: 1d6, types: [physical, thrown], held: true}, {id: pass_card}]}
  - {id: juno, player: blue, hp: 30, at: [0, 1], initiative: 8}
  - {id: drone, hp: 30, at: [1, 0], initiative: 6}
script:
  - {do: {actor: kira, action: assist, ally: juno}, expect: {juno: {has: [assisted]}}}
  - {do: {actor: kira, action: throw, target: drone}, dice: {kira: [6]}, expect: {drone: {hp: 24}}}
  - {do: {actor: kira, action: unlock}, expect: {kira: {action_dice: 3}}}
  - do: {actor: kira, action: unlock, item: pass_card}
    answers: {gm: [stays_locked]}
    expect: {kira: {action_dice: 2}}
  - do: {type: end_turn}
  - {do: {actor: juno, action: unlock}, refused: forbidden}
  - do: {actor: juno, action: unlock, text: "1234"}
  - do: {actor: juno, action: hold, then: dash, path: [[0, 2], [1, 3]], trigger: Attack}
  - do: {type: end_turn}
  - do: {actor: drone, action: grapple, target: kira}
    dice: {drone: [8, 8], kira: [1, 1]}
    answers: {juno: [release_held]}
    expect: {kira: {has: [grappled]}, juno: {at: [1, 3]}}
  - do: {type: end_turn}
  - do: {actor: kira, action: escape, option: athletics}   # her acrobatics would have done it
    dice: {kira: [3, 3], drone: [4, 4]}
    expect: {kira: {has: [grappled]}}
