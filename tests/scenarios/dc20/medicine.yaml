name: Bleeding, stabilizing and temporary HP
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20}
  - {id: bo, player: blue, hp: 10, at: [0, 1], initiative: 15, stats: {might: 3}}
  - {id: orc, hp: 10, at: [5, 5], initiative: 10}
script:
  - {do: {actor: ana, action: medicine, target: orc}, refused: out_of_range}
  - do: {type: apply_effect, targets: [bo, orc], name: bleeding}
  - do: {actor: ana, action: medicine, target: bo, option: stop_bleeding}
    dice: {ana: [9]}
    expect: {bo: {has: [bleeding]}}
  - do: {actor: ana, action: medicine, target: bo, option: stabilize}  # nothing to cure
    dice: {ana: [15, 15]}
    expect: {bo: {temp_hp: 1, has: [bleeding], lacks: [stable]}}
  - {do: {type: end_turn}, expect: {bo: {hp: 10, temp_hp: 0}}}
  - {do: {actor: bo, action: medicine}, dice: {bo: [10]}, expect: {bo: {temp_hp: 0, lacks: [bleeding]}}}
  - {do: {type: end_turn}, expect: {orc: {hp: 9}}}
  - {do: {type: heal, targets: [orc], amount: 1}, expect: {orc: {lacks: [bleeding]}}}
  - do: {type: damage, targets: [bo], amount: 10}
  - do: {type: end_turn}
  - do: {actor: ana, action: medicine, target: bo, option: stabilize}
    dice: {ana: [14]}
    expect: {bo: {has: [stable, deaths_door], temp_hp: 0}}
  - do: {type: end_turn}
  - {do: {type: end_turn}, expect: {bo: {hp: 0}}}  # no death roll
  - {do: {type: damage, targets: [bo], amount: 1}, expect: {bo: {lacks: [stable]}}}
