name: Observing
rules: action-dice
settings: {reactions: never}
map: {width: 14, height: 10, cover: [[5, 0], [5, 2]]}
objects:
  - {id: key, kind: item, at: [0, 1], hidden: true, dc: 10, items: [{id: key}]}
  - {id: chip, kind: item, at: [1, 1], hidden: true, dc: 11, items: [{id: chip}]}
creatures:
  - {id: sly, hp: 30, at: [5, 0], initiative: 12, stats: {stealth: 4}}
  - {id: oaf, hp: 30, at: [5, 2], initiative: 10}
  - {id: kira, player: red, hp: 40, at: [0, 0], initiative: 9, stats: {observation: 2},
     items: [{id: pistol, damage: 1, range: 20, held: true}]}
  - {id: juno, player: blue, hp: 40, at: [0, 2], initiative: 4,
     items: [{id: pistol, damage: 1, range: 20, held: true}]}
script:
  - do: {actor: sly, action: hide}
    dice: {sly: [4, 4]}
  - do: {type: end_turn}
  - do: {actor: oaf, action: hide}
    dice: {oaf: [4, 4]}
  - do: {type: end_turn}
  - do: {actor: kira, action: attack, target: oaf}
    refused: bad_target
  - do: {actor: kira, action: observe}                  # 10: Sly matches it, and Oaf does not
    dice: {kira: [4, 4], sly: [3, 3], oaf: [4, 5]}
    expect: {kira: {action_dice: 2}, oaf: {has: [hidden]}}
  - do: {actor: kira, action: observe}
    refused: already_used
  - do: {actor: kira, action: attack, target: sly}
    refused: bad_target
  - do: {actor: kira, action: attack, target: oaf}
    expect: {oaf: {hp: 29}}
  - do: {actor: kira, action: pick_up, item: chip}      # its difficulty is 11
    refused: bad_target
  - do: {actor: kira, action: pick_up, item: key}
    expect: {kira: {holds: [pistol, key]}}
  - do: {type: end_turn}
  - do: {actor: juno, action: attack, target: oaf}      # only Kira found it
    refused: bad_target
  - do: {actor: juno, action: observe}
    dice: {juno: [8, 8], sly: [1, 1], oaf: [1, 1]}
    expect: {oaf: {lacks: [hidden]}, sly: {has: [hidden]}}
