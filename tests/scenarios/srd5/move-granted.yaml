name: A move that an ability grants, and a zone that slows one on the way
rules: srd5
map: {width: 30, height: 10}
definitions:
  - {kind: condition, id: mired, stats: {speed_doublings: -1}}
creatures:
  - {id: ana, player: red, hp: 30, at: [0, 0], initiative: 20,
     features: [{kind: action, id: jab, tags: [attack, weapon, melee], check: {bonus: 0, defence: ac}, success: [{damage: 1}]}]}
  - id: lord
    hp: 50
    at: [1, 0]
    initiative: 10
    stats: {max_legendary: 3, speed: 40}
    features:
      - {kind: reaction, id: slip, trigger: turn_end, whose: other, range: 30, targets: self, cost: 0, pools: {legendary: 1},
         tags: [legendary, half_speed, unprovoking], effects: [{to: self, does: [move]}]}
      - {kind: reaction, id: stride, trigger: turn_end, whose: other, range: 30, targets: self, cost: 0, pools: {legendary: 1},
         tags: [legendary], effects: [{to: self, does: [move]}]}
      - {kind: action, id: surge, targets: self, cost: 0, pools: {bonus: 1}, effects: [{to: self, does: [move]}]}
      - {kind: action, id: mire, range: 20, area: 1, effects: [{zone: {condition: mired}}]}
script:
  - {do: {type: set_standing, creature: ana, answer: always}}
  - do: {type: end_turn}
    answers: {lord: [slip, {choice: use, to: [5, 0]}]}
    expect: {lord: {at: [5, 0], movement: 40}, ana: {reaction: 1}}
  - do: {actor: lord, action: surge}
    answers: {lord: [{choice: use, to: [1, 0]}]}
    expect: {lord: {at: [1, 0], movement: 40, bonus: 0}}
  - {do: {type: end_turn}, expect: {turn: ana}}
  - do: {type: end_turn}
    answers: {lord: [stride, {choice: use, to: [9, 0]}]}
    dice: {ana: [15]}
    expect: {lord: {at: [9, 0], hp: 49}, ana: {reaction: 0}}
  - {do: {actor: lord, action: mire, to: [3, 0]}}
  - {do: {type: end_turn}, expect: {ana: {movement: 30}}}
  - do: {actor: ana, action: move, path: [[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]}
    expect: {ana: {at: [3, 0], movement: 0}}
