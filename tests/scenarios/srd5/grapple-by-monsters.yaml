name: A long tendril holds within its reach, and escape DCs are met by checks
rules: srd5
settings: {reactions: never}
map: {width: 20, height: 6}
creatures:
  - id: lurker
    hp: 60
    at: [0, 0]
    initiative: 20
    features:
      - {kind: action, id: tendril, cost: 0, range: 6, success: [{condition: grappled, level: 14}]}
      - {kind: action, id: gust, cost: 0, range: 9, success: [{push: 1}]}
      - {kind: action, id: web, cost: 0, range: 9, success: [{condition: restrained, level: 12}]}
  - {id: ana, player: red, hp: 20, at: [5, 0], initiative: 10, stats: {acrobatics: 3}}
  - {id: bo, player: blue, hp: 20, at: [7, 1], initiative: 5, stats: {str: 14, athletics: 9}}
script:
  - {do: {actor: lurker, action: tendril, target: ana}}
  - {do: {actor: lurker, action: gust, target: ana}, expect: {ana: {at: [6, 0], has: [grappled]}}}
  - {do: {actor: lurker, action: gust, target: ana}, expect: {ana: {at: [7, 0], lacks: [grappled]}}}
  - {do: {actor: lurker, action: move, to: [1, 0]}}
  - {do: {actor: lurker, action: tendril, target: ana}}
  - {do: {actor: lurker, action: move, to: [0, 0]}, expect: {ana: {at: [6, 0], has: [grappled]}}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: escape}, dice: {ana: [10]}, expect: {ana: {has: [grappled]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: escape}, dice: {ana: [11]}, expect: {ana: {lacks: [grappled]}}}
  - {do: {type: give_turn, creature: lurker}}
  - {do: {actor: lurker, action: web, target: ana}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: escape}, dice: {ana: [11]}, expect: {ana: {has: [restrained]}}}
  - {do: {type: end_turn}}
  - {do: {actor: bo, action: escape, target: ana}, dice: {bo: [10]}, expect: {ana: {lacks: [restrained]}}}
