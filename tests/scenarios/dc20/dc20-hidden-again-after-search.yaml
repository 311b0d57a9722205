name: A creature that is found stays found
rules: dc20
map: {width: 10, height: 1}
creatures:
  - {id: ana, player: red, hp: 10, at: [2, 0], initiative: 20, conditions: [unseen]}
  - {id: orc, hp: 10, at: [6, 0], initiative: 10}
script:
  - do: {actor: ana, action: hide}
    dice: {ana: [12]}
  - do: {type: end_turn}
  - do: {actor: orc, action: search}
    dice: {orc: [15]}
  - do: {type: end_turn}
    expect: {ana: {has: [unseen], lacks: [hidden]}}
