name: A charge counts from wherever a move of this turn began
rules: srd5
settings: {reactions: never}
map: {width: 12, height: 3}
creatures:
  - id: ram
    hp: 10
    at: [1, 1]
    initiative: 20
    stats: {speed: 60}
    features:
      - {kind: action, id: butt, cost: 0, effects: [{damage: 1}, {damage: 10, when: {moved: 4}}]}
  - {id: ana, player: red, hp: 50, at: [0, 1], initiative: 10}
script:
  - {do: {actor: ram, action: move, to: [4, 1]}}
  - {do: {actor: ram, action: move, to: [1, 1]}}
  - {do: {actor: ram, action: butt, target: ana}, expect: {ana: {hp: 49}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {actor: ram, action: move, to: [5, 1]}}
  - {do: {actor: ram, action: move, to: [3, 1]}}
  - {do: {actor: ram, action: move, to: [1, 1]}}
  - {do: {actor: ram, action: butt, target: ana}, expect: {ana: {hp: 38}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {actor: ram, action: butt, target: ana}, expect: {ana: {hp: 37}}}
