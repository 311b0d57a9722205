name: The best roll's side starts, and sides alternate
rules: dc20
creatures:
  - {id: ana, player: red, hp: 10, initiative: 4}
  - {id: bo, player: blue, hp: 10, initiative: 3, stats: {might: 3}}
  - {id: orc, hp: 10, initiative: 2}
  - {id: imp, hp: 10, initiative: 1}
script:
  - {do: {type: end_turn}, expect: {turn: bo}}  # typed initiatives are left as they are
  - do: {type: end_fight}
  - do: {type: start}
    dice: {ana: [5], bo: [3], orc: [15], imp: [18]}
    expect: {turn: imp}
  - {do: {type: end_turn}, expect: {turn: bo}}  # 3 + 4 beats 5 + 1
  - {do: {type: end_turn}, expect: {turn: orc}}
  - {do: {type: end_turn}, expect: {turn: ana}}
