name: Without a map, distances and cover are the GM's call
rules: action-dice
creatures:
  - {id: kira, player: red, hp: 30, initiative: 9, items: [{id: flare, held: true}]}
  - {id: drone, hp: 30, initiative: 6}
script:
  - do: {actor: kira, action: hide}
    answers: {kira: [no_cover]}
    expect: {kira: {lacks: [hidden], action_dice: 2}}
  - do: {actor: kira, action: throw, option: toss}
    expect: {kira: {holds: [], action_dice: 1}}
  - do: {actor: kira, action: hold, then: improvised, trigger: approaches}
  - do: {type: end_turn}
  - do: {actor: drone, action: pick_up}
    expect: {drone: {holds: [flare]}}
  - do: {type: fire_trigger, creature: kira}
    dice: {kira: [3]}
    answers: {kira: [release_held, {choice: improvised, target: drone}]}
    expect: {drone: {hp: 27}}
  - do: {actor: drone, action: shove, target: kira}
    dice: {drone: [4, 4], kira: [1, 1]}
  - do: {actor: drone, action: hide}
    dice: {drone: [4, 4]}
    expect: {drone: {has: [hidden]}}
  - do: {actor: drone, action: dash}
    expect: {drone: {has: [hidden], action_dice: 0}}
